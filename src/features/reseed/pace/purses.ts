import type { Catalog } from '../../../catalog/catalog.ts';
import type { Box, Item, Pack, Price } from '../../../catalog/model.ts';
import { cachedFor } from '../../../kernel/lazy.ts';
import { craftablesOf } from '../../crafting/api.ts';

/** One way to spend on one thing. */
export interface Way<Offer extends Box | Item | Pack = Box | Item | Pack> {
  readonly offer: Offer;
  readonly price: Price;
  readonly isCrafted?: boolean;
}

/** All that one means of payment buys, cheapest first. */
export interface Purse {
  readonly items: Way<Item>[];
  readonly boxes: Way<Box>[];
  readonly packs: Way<Pack>[];
}

/** By the ids that are paid with. What has a `stock` is left out, as a whole server competes for it. */
export const pursesOf: (catalog: Catalog) => ReadonlyMap<string, Purse> = cachedFor((catalog) => {
  const { items, boxes, packs } = catalog.current;
  const purses = new Map<string, Purse>();
  const purseFor = ({ price }: Way): Purse => {
    const key = price.cost.ids.toSorted().join(' ');
    const purse = purses.get(key) ?? { items: [], boxes: [], packs: [] };
    purses.set(key, purse);
    return purse;
  };
  const crafts = craftablesOf(catalog).map((offer) => ({
    offer,
    price: { key: '', cost: offer.craft },
    isCrafted: true,
  }));
  for (const way of cheapestFirst(waysToBuy(boxes))) purseFor(way).boxes.push(way);
  for (const way of cheapestFirst(waysToBuy(packs))) purseFor(way).packs.push(way);
  for (const way of cheapestFirst<Item>([...waysToBuy(items), ...crafts])) purseFor(way).items.push(way);
  return purses;
});

function waysToBuy<Offer extends Way['offer']>(offers: readonly Offer[]): Way<Offer>[] {
  return offers
    .filter(({ terms }) => terms.stock === undefined && terms.requiresRole === undefined)
    .flatMap((offer) => offer.prices.map((price) => ({ offer, price })));
}

function cheapestFirst<Offer extends Way['offer']>(ways: Way<Offer>[]): Way<Offer>[] {
  return ways.sort((a, b) => a.price.cost.total - b.price.cost.total);
}
