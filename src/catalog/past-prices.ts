import { forEachInSteps, type Steps } from '../kernel/steps.ts';
import type { AmountsEntry, BoxEntry, CatalogDocument, ItemEntry } from './format.ts';

/** A price at which an item or a box has been sold. */
export type PastPrice = readonly [id: string, price: AmountsEntry];

export function pricesIn(document: Partial<CatalogDocument>): PastPrice[] {
  return pricedIn(document).flatMap(pricesOf);
}

/** Every price that a server has had and that `next` does not have, each once. */
export function* pastPricesAfter(
  earlier: readonly PastPrice[],
  previous: CatalogDocument,
  next: CatalogDocument,
): Steps<PastPrice[]> {
  const past = new Map<string, PastPrice>();
  const keep = (price: PastPrice): unknown => past.set(JSON.stringify(price), price);
  const drop = (price: PastPrice): unknown => past.delete(JSON.stringify(price));
  yield* forEachInSteps(earlier, keep);
  yield* forEachInSteps(pricedIn(previous), (entry) => pricesOf(entry).forEach(keep));
  yield* forEachInSteps(pricedIn(next), (entry) => pricesOf(entry).forEach(drop));
  return [...past.values()];
}

function pricedIn({ items = [], boxes = [] }: Partial<CatalogDocument>): (ItemEntry | BoxEntry)[] {
  return [...items, ...boxes];
}

function pricesOf({ id, price = [] }: ItemEntry | BoxEntry): PastPrice[] {
  return [price].flat().map((each) => [id, each]);
}
