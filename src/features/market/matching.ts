import { percentOf } from '../../kernel/amount.ts';
import type { Decimal } from '../../kernel/decimal.ts';

export type Side = 'buy' | 'sell';

/** An order in one thing's book. */
export interface Resting {
  readonly userId: string;
  readonly side: Side;
  readonly price: number;
  readonly remaining: number;
  /** Lower is older. */
  readonly sequence: number;
}

export interface Incoming {
  readonly userId: string;
  readonly side: Side;
  /** For each: the most that a buyer pays, or the least that a seller takes. */
  readonly price: number;
  readonly quantity: number;
}

/** Part or all of a resting order, at that order's price. */
export interface Match<Order extends Resting = Resting> {
  readonly order: Order;
  readonly quantity: number;
  readonly fee: number;
}

export function otherSide(side: Side): Side {
  return side === 'buy' ? 'sell' : 'buy';
}

/** What an order fills at once: the best price first, then the oldest, and never the same player's. */
export function match<Order extends Resting>(
  incoming: Incoming,
  book: readonly Order[],
  feePercent: Decimal,
): Match<Order>[] {
  const worse = incoming.side === 'buy' ? 1 : -1;
  const inLine = book
    .filter(({ side, userId }) => side !== incoming.side && userId !== incoming.userId)
    .filter(({ price }) => worse * (price - incoming.price) <= 0)
    .sort((a, b) => worse * (a.price - b.price) || a.sequence - b.sequence);

  const matches: Match<Order>[] = [];
  let wanted = incoming.quantity;
  for (const order of inLine) {
    if (wanted === 0) break;
    const quantity = Math.min(wanted, order.remaining);
    matches.push({ order, quantity, fee: percentOf(order.price * quantity, feePercent) });
    wanted -= quantity;
  }
  return matches;
}
