import type { Catalog } from './catalog.ts';
import type { Box, Pack } from './model.ts';
import { isInSeason, isOnSale, type Product, productsOf } from './sale.ts';

interface Season {
  readonly fromMs: number;
  readonly untilMs: number;
  readonly products: readonly Product[];
}

const seasons = new WeakMap<Catalog, Season>();

/** What is on sale. It is the same array until the next `from` or `until` passes, so it can key a cache. */
export function onSaleAt(catalog: Catalog, now: Date): readonly Product[] {
  const nowMs = now.getTime();
  const known = seasons.get(catalog);
  if (known && known.fromMs <= nowMs && nowMs < known.untilMs) return known.products;
  const all = productsOf(catalog);
  const changes = all.flatMap(({ terms }) => [terms.from, terms.until].flatMap((instant) => instant?.getTime() ?? []));
  const season = {
    fromMs: changes.reduce((latest, ms) => (ms <= nowMs ? Math.max(latest, ms) : latest), Number.NEGATIVE_INFINITY),
    untilMs: changes.reduce((next, ms) => (ms > nowMs ? Math.min(next, ms) : next), Number.POSITIVE_INFINITY),
    products: all.filter(({ terms }) => isInSeason(terms, now)),
  };
  seasons.set(catalog, season);
  return season.products;
}

export function packsOnSale({ catalog, now }: { catalog: Catalog; now: Date }): Pack[] {
  return catalog.current.packs.filter(({ prices, terms }) => prices.length > 0 && isInSeason(terms, now));
}

export function boxOnSaleGiving({ catalog, now }: { catalog: Catalog; now: Date }, id: string): Box | undefined {
  return catalog.current.boxes.find((box) => isOnSale(box, now) && (box.chanceOf(id) || box.bonus.get(id)));
}
