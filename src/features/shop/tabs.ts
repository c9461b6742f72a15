import type { Product } from '../../catalog/sale.ts';
import { onSaleAt } from '../../catalog/shelves.ts';
import { type Page, pageOf } from '../../discord/legacy/paging.ts';
import type { Named } from '../../engine/game/lookup.ts';
import type { Server } from '../../engine/game/player.ts';
import { cachedFor } from '../../kernel/lazy.ts';

export interface Tab extends Named {
  readonly emoji: string;
}

const tab = (id: string, name: string, emoji: string): Tab => ({ id, name, foldedName: id, emoji });

export const TAB = {
  box: tab('boxes', 'Boxes', '📦'),
  item: tab('items', 'Items', '🗡️'),
  upgrade: tab('upgrades', 'Upgrades', '🔧'),
  pet: tab('pets', 'Pets', '🐈'),
  gambling: tab('gambling', 'Gambling', '🎰'),
} as const;

export const TABS: readonly Tab[] = Object.values(TAB);

const PAGE_SIZE = 6;

export function tabOf(product: Product): Tab {
  return product.kind === 'box' && product.payToOpen ? TAB.gambling : TAB[product.kind];
}

// Sorted once for each set of things on sale, so that a page costs the same however large the catalog is.
const layoutOf = cachedFor((onSale: readonly Product[]) => {
  const shelves = new Map(TABS.map((each) => [each, onSale.filter((product) => tabOf(product) === each)]));
  const places = [...shelves.values()].flatMap((shelf) => shelf.map((product, place) => [product, place] as const));
  return { shelves, places: new Map(places) };
});

export function pageIn({ catalog, now }: Server, shown: Tab, number: number): Page<Product> {
  return pageOf(layoutOf(onSaleAt(catalog, now)).shelves.get(shown) ?? [], number, PAGE_SIZE);
}

export function pageHolding(server: Server, product: Product): Page<Product> {
  const place = layoutOf(onSaleAt(server.catalog, server.now)).places.get(product) ?? 0;
  return pageIn(server, tabOf(product), Math.floor(place / PAGE_SIZE));
}

/** The tabs that have something in them. Deal or No Deal is found under Gambling. */
export function openTabs(server: Server): Tab[] {
  const hasDeals = server.catalog.current.deals.length > 0;
  return TABS.filter((each) => pageIn(server, each, 0).entries.length > 0 || (each === TAB.gambling && hasDeals));
}
