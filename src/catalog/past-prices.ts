import type { AmountsEntry, CatalogDocument } from './format.ts';

/** A price at which an item or a box has been sold. */
export type PastPrice = readonly [id: string, price: AmountsEntry];

export function pricesIn({ items = [], boxes = [] }: Partial<CatalogDocument>): PastPrice[] {
  return [...items, ...boxes].flatMap(({ id, price = [] }) => [price].flat().map((each): PastPrice => [id, each]));
}

/** Every price that a server has had and that `next` does not have, each once. */
export function pastPricesAfter(
  earlier: readonly PastPrice[],
  previous: CatalogDocument,
  next: CatalogDocument,
): PastPrice[] {
  const past = new Map([...earlier, ...pricesIn(previous)].map((price) => [JSON.stringify(price), price]));
  for (const price of pricesIn(next)) past.delete(JSON.stringify(price));
  return [...past.values()];
}
