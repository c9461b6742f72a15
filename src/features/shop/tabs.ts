import type { Product } from '../../catalog/sale.ts';
import { onSaleAt } from '../../catalog/shelves.ts';
import { findNamed, type Named, type Pointer } from '../../engine/game/lookup.ts';
import type { Server } from '../../engine/game/player.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { type Page, pageOf } from '../../kernel/paging.ts';
import { say } from './messages.ts';

export interface Tab extends Named {
  readonly id: 'boxes' | 'items' | 'upgrades' | 'pets' | 'gambling';
}

const tab = (id: Tab['id']): Tab => ({ id, name: say.tab({ tab: id }), foldedName: id });

export const TAB = {
  box: tab('boxes'),
  item: tab('items'),
  upgrade: tab('upgrades'),
  pet: tab('pets'),
  gambling: tab('gambling'),
} as const;

const TABS: readonly Tab[] = Object.values(TAB);

const PAGE_SIZE = 6;

/** `undefined` for a ref that is no tab's. */
export function findTab(pointer: Pointer): Tab | undefined {
  return 'ref' in pointer ? TABS.find(({ id }) => id === pointer.ref) : findNamed(pointer.typed, TABS, 'tab');
}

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

/** The tabs that have something in them. */
export function openTabs(server: Server): Tab[] {
  return TABS.filter((each) => pageIn(server, each, 0).entries.length > 0 || hasDeals(server, each));
}

/** Deal or No Deal is found under Gambling. */
export function hasDeals({ catalog }: Server, shown: Tab): boolean {
  return shown === TAB.gambling && catalog.current.deals.length > 0;
}
