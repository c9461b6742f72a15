import { isInSeason } from '../../catalog/sale.ts';
import type { Player } from '../../engine/game/player.ts';
import { percentOf } from '../../kernel/amount.ts';
import { type Order, type Placed, restOf, totalOf } from './orders.ts';
import { marketOf } from './rules.ts';

/** A reason to think again before confirming. `price` is what the order's own is held against. */
export interface Doubt {
  readonly kind: 'farAbove' | 'farBelow' | 'shopPaysMore' | 'shopOutbids' | 'shopAsksLess';
  readonly price: number;
}

/** All that is on offer, or wanted, at one price. */
export interface Level {
  readonly price: number;
  readonly quantity: number;
  /** There may be more than was counted. */
  readonly isCut: boolean;
}

export const FILLS_IN_GOING_PRICE = 9;
const FAR = 2;

/** The median of the latest fills, given newest first, so that one odd sale does not set it. */
export function goingPriceOf(fills: readonly { price: number }[]): number | undefined {
  const prices = fills.slice(0, FILLS_IN_GOING_PRICE).map(({ price }) => price);
  return prices.sort((a, b) => a - b)[Math.floor((prices.length - 1) / 2)];
}

/** What a seller gets if the part that waits fills in one go. */
export function proceedsOf(player: Player, placed: Placed): { proceeds: number; fee: number } {
  const now = totalOf(placed.fills);
  const later = placed.price * restOf(placed).quantity;
  const fee = now.fee + percentOf(later, marketOf(player).fee);
  return { proceeds: now.paid + later - fee, fee };
}

export function doubtsAbout(player: Player, placed: Placed, going: number | undefined): Doubt[] {
  const { side, currency, price, quantity } = placed;
  const thing = player.catalog.get(placed.item);
  const shopPays = (thing.kind === 'item' && thing.sell?.get(currency)) || 0;
  const shopPrices = 'prices' in thing && !thing.retired && isInSeason(thing.terms, player.now) ? thing.prices : [];
  const shopAsks = shopPrices.find(({ cost }) => cost.ids.length === 1 && cost.ids[0] === currency)?.cost.total;

  const doubts: Doubt[] = [];
  if (going !== undefined && price >= going * FAR) doubts.push({ kind: 'farAbove', price: going });
  if (going !== undefined && price * FAR <= going) doubts.push({ kind: 'farBelow', price: going });
  if (side === 'sell' && (price < shopPays || proceedsOf(player, placed).proceeds < shopPays * quantity)) {
    doubts.push({ kind: 'shopPaysMore', price: shopPays });
  }
  if (side === 'buy' && price < shopPays) doubts.push({ kind: 'shopOutbids', price: shopPays });
  if (side === 'buy' && shopAsks !== undefined && price > shopAsks)
    doubts.push({ kind: 'shopAsksLess', price: shopAsks });
  return doubts;
}

/** From the best orders of one side, in their order. `isWhole` says that it has no others. */
export function levelsOf(orders: readonly Order[], isWhole: boolean): Level[] {
  const quantities = new Map<number, number>();
  for (const { price, remaining } of orders) quantities.set(price, (quantities.get(price) ?? 0) + remaining);
  return [...quantities].map(([price, quantity]) => ({
    price,
    quantity,
    isCut: !isWhole && price === orders.at(-1)?.price,
  }));
}
