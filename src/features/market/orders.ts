import type { Catalog } from '../../catalog/catalog.ts';
import { leadsToChance } from '../../catalog/chance.ts';
import type { Thing } from '../../catalog/model.ts';
import type { Player } from '../../engine/game/player.ts';
import { pausedUntil } from '../../engine/game/self-limits.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { defineTask, type Task } from '../../engine/outbox/task.ts';
import { Bundle } from '../../kernel/bundle.ts';
import type { Side } from './matching.ts';
import type { marketOrders } from './tables.ts';

export type Order = Readonly<typeof marketOrders.$inferSelect>;

/** Some of one thing, at one price for each. */
export type Lot = {
  readonly side: Side;
  readonly item: string;
  readonly currency: string;
  readonly price: number;
  readonly quantity: number;
};

/** The fee is the seller's to pay, whichever side this is seen from. */
export type Fill = { readonly price: number; readonly quantity: number; readonly fee: number };

/** What one player bought or sold in one operation. It names nobody else. */
export type Dealing = Pick<Lot, 'side' | 'item' | 'currency'> & { readonly fills: readonly Fill[] };

export type Placed = Dealing & Lot & { readonly expiresMs: number };

/** Its owner cancels an order, and an admin removes it. */
export type Ending = 'cancelled' | 'removed' | 'expired' | 'closed' | 'untradable' | 'paused';
/** `quantity` is what was still open. */
export type Ended = Lot & { readonly number: number; readonly why: Ending };
export type Returned = { readonly orders: readonly Ended[] };

/** A purchase, so that the market is no way round a pause or a cap. All that it puts in escrow counts at once. */
export const orderOperation = defineOperation<Placed>('market-order', 'purchase');
/** Of the player whose order was waiting. */
export const fillOperation = defineOperation<Dealing>('market-fill', 'none');
export const returnOperation = defineOperation<Returned>('market-return', 'none');

/** Ends the orders that can no longer fill, of the player whose id is its key. */
export const lapseTask = defineTask('market-lapse');
/** The same for everyone, after a change of catalog. */
export const closingTask = defineTask<{ readonly publishedMs: number }>('market-closing');

export function lapseAt({ guildId, userId }: Player, dueAt: Date): Task {
  return lapseTask({ guildId, key: userId, userId, payload: {}, dueAt });
}

export function isMarketable({ kind, tradable }: Thing): boolean {
  return tradable && (kind === 'item' || kind === 'box');
}

export function isStake(catalog: Catalog, { side, item, currency }: Omit<Dealing, 'fills'>): boolean {
  return side === 'buy' && leadsToChance(catalog, item, Bundle.of(currency, 1));
}

/** Why an order can no longer fill, if it cannot. That holds at once, though its escrow goes back a moment later. */
export function lapseOf(owner: Player, order: Order): Ending | undefined {
  const { catalog, now } = owner;
  if (catalog.current.market?.currency !== order.currency) return 'closed';
  if (!isMarketable(catalog.get(order.item))) return 'untradable';
  if (order.expiresAt <= now) return 'expired';
  return pausedUntil(owner) && isStake(catalog, order) ? 'paused' : undefined;
}

/** What an open order for this lot holds. */
export function escrowOf({ side, item, currency, price, quantity }: Lot): Bundle {
  return side === 'sell' ? Bundle.of(item, quantity) : Bundle.of(currency, price * quantity);
}

/** What went back from escrow. */
export function releasedBy({ orders }: Returned): Bundle {
  return Bundle.sum(orders.map(escrowOf));
}

export function totalOf(fills: readonly Fill[]): { quantity: number; paid: number; fee: number } {
  const sum = (of: (fill: Fill) => number): number => fills.reduce((total, fill) => total + of(fill), 0);
  return {
    quantity: sum(({ quantity }) => quantity),
    paid: sum(({ price, quantity }) => price * quantity),
    fee: sum(({ fee }) => fee),
  };
}

export function exchangeOf({ side, item, currency, fills }: Dealing): { gave: Bundle; got: Bundle } {
  const { quantity, paid, fee } = totalOf(fills);
  return side === 'buy'
    ? { gave: Bundle.of(currency, paid), got: Bundle.of(item, quantity) }
    : { gave: Bundle.of(item, quantity), got: Bundle.of(currency, paid - fee) };
}

/** The part of an order that did not fill at once. */
export function restOf({ fills, side, item, currency, price, quantity }: Placed): Lot {
  return { side, item, currency, price, quantity: quantity - totalOf(fills).quantity };
}
