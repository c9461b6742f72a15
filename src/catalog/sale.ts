import { cachedFor } from '../core/lazy.ts';
import type { Catalog } from './catalog.ts';
import type { Box, Item, Thing } from './model.ts';

export type Product = Box | Item;

export function isProduct(thing: Thing): thing is Product {
  return (thing.kind === 'box' || thing.kind === 'item') && thing.prices.length > 0 && !thing.retired;
}

/** Everything that has a price, whether or not it is on sale at the moment. */
export const productsOf: (catalog: Catalog) => readonly Product[] = cachedFor((catalog) =>
  catalog.things.filter(isProduct),
);

export function isOnSale(thing: Thing, now: Date): boolean {
  if (!isProduct(thing)) return false;
  const { from, until } = thing.terms;
  return (!from || from <= now) && (!until || now < until);
}
