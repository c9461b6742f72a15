import { percentOf } from '../kernel/amount.ts';
import { Bundle, type BundleEntry } from '../kernel/bundle.ts';
import type { Decimal } from '../kernel/decimal.ts';
import { cachedFor } from '../kernel/lazy.ts';
import type { Catalog } from './catalog.ts';
import type { Box, Item, Pet, Price, SaleTerms, Thing, Upgrade } from './model.ts';

export type Product = Box | Item | Upgrade | Pet;

export function isProduct(thing: Thing): thing is Product {
  if (thing.kind === 'currency' || thing.retired) return false;
  return thing.kind === 'upgrade' ? thing.levels.some(({ prices }) => prices.length > 0) : thing.prices.length > 0;
}

/** A pay-to-open box does not, so its price is fixed: no discount reaches it. */
export function goesInCart(product: Product): boolean {
  return !(product.kind === 'box' && product.payToOpen);
}

/** Everything that has a price, whether or not it is on sale at the moment. */
export const productsOf: (catalog: Catalog) => readonly Product[] = cachedFor((catalog) =>
  catalog.things.filter(isProduct),
);

export function isInSeason({ from, until }: SaleTerms, now: Date): boolean {
  return (!from || from <= now) && (!until || now < until);
}

/** A season or a role bounds who can buy and when, but not how often. */
export function isEndless({ stock, limit }: SaleTerms): boolean {
  return stock === undefined && limit === undefined;
}

export function isOnSale(thing: Thing, now: Date): boolean {
  return isProduct(thing) && isInSeason(thing.terms, now);
}

/** The listed prices of one more, for someone who has `held`. None for an owned pet or a top-level upgrade. */
export function pricesOfNext(product: Product, held: number): readonly Price[] {
  if (product.kind === 'upgrade') return product.levels[held]?.prices ?? [];
  return product.kind === 'pet' && held > 0 ? [] : product.prices;
}

/** The discount rounds down, so the price rounds up. */
export function discounted(cost: Bundle, discount: Decimal): Bundle {
  return cost.map((units) => units - percentOf(units, discount));
}

/** What selling all of these pays. Anything that cannot be sold counts for nothing. */
export function resaleOf(catalog: Catalog, goods: Iterable<BundleEntry>): Bundle {
  return Bundle.sum(
    [...goods].map(([id, quantity]) => {
      const thing = catalog.get(id);
      return (thing.kind === 'item' && thing.sell?.times(quantity)) || Bundle.EMPTY;
    }),
  );
}
