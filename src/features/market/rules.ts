import type { MarketRules, Thing } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Player, Server } from '../../engine/game/player.ts';
import { fingerprintOf } from '../../engine/game/prices.ts';
import { requireInRange } from '../../engine/game/refusals.ts';
import { overflowOf, requireSlots } from '../../engine/game/slots.ts';
import type { Typist } from '../../engine/game/typed-amount.ts';
import { amountOf, badAmount } from '../../engine/game/typed-amount.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { toNumber } from '../../kernel/decimal.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { Refusal } from '../../kernel/refusal.ts';
import { untradable } from '../trade/api.ts';
import type { Match } from './matching.ts';
import { withNews } from './news.ts';
import {
  type Dealing,
  type Ended,
  type Ending,
  escrowOf,
  exchangeOf,
  type Fill,
  isMarketable,
  isStake,
  type Lot,
  lapseOf,
  type Order,
  type Placed,
  type Returned,
  releasedBy,
  restOf,
  totalOf,
} from './orders.ts';
import {
  badPrice,
  noMarket,
  noRoomForOrders,
  notMarketable,
  tooFewToList,
  tooManyFills,
  tooManyOrders,
} from './refusals.ts';

export function marketOf({ catalog }: Server): MarketRules {
  if (!catalog.current.market) throw noMarket();
  return catalog.current.market;
}

/** "Confirm" carries it, and acts on no other currency or fee. */
export function termsOf({ currency, fee }: MarketRules): string {
  return fingerprintOf(Bundle.of(`${currency} ${toNumber(fee)}`, 1));
}

export function requireMarketable(thing: Thing): void {
  if (!isMarketable(thing)) throw thing.tradable ? notMarketable({ thing }) : untradable({ thing });
}

/** `price` is in smallest units, or as somebody typed it. */
export function lotOf(
  server: Server,
  thing: Thing,
  side: Lot['side'],
  price: number | string,
  quantity: number,
  typist: Typist,
): Lot {
  const { catalog } = server;
  const { currency } = marketOf(server);
  requireMarketable(thing);
  requireInRange(quantity, 1, LIMITS.orderQuantity);
  const most = Math.floor(LIMITS.holding / quantity);
  const units = typeof price === 'number' ? price : typedPrice(catalog.get(currency), price, typist);
  if (!Number.isInteger(units) || units < 1 || units > most) throw badPrice({ catalog, currency, most, quantity });
  return { side, item: thing.id, currency, price: units, quantity };
}

/** NaN for what is no amount, which is then refused with the range. */
function typedPrice(currency: Thing, typed: string, typist: Typist): number {
  try {
    return amountOf(currency, typed, typist);
  } catch (error) {
    if (error instanceof Refusal && error.code === badAmount.code) return Number.NaN;
    throw error;
  }
}

function fillsOf(matches: readonly Match[]): Fill[] {
  return matches.map(({ order: { price }, quantity, fee }) => ({ price, quantity, fee }));
}

/** The new order's side of it. A buyer is charged the prices that filled, so what a better one saved never leaves. */
export function decideOrder(
  player: Player,
  lot: Lot,
  matches: readonly Match[],
  open: readonly Order[],
): Decision<Placed> {
  const { catalog, holdings, now } = player;
  const outcome = { ...lot, fills: fillsOf(matches), expiresMs: now.getTime() + marketOf(player).lifeMs };
  if (lot.side === 'sell' && holdings.get(lot.item) < lot.quantity)
    throw tooFewToList({ player, thing: catalog.get(lot.item) });
  if (lot.side === 'buy') requireRoom(player, lot, open);
  if (matches.length > LIMITS.fillsPerOrder) {
    throw tooManyFills({ most: totalOf(outcome.fills.slice(0, LIMITS.fillsPerOrder)).quantity });
  }
  const held = escrowOf(restOf(outcome));
  if (!held.isEmpty && open.length >= LIMITS.openOrders) throw tooManyOrders();

  const { gave, got } = exchangeOf(outcome);
  const cost = gave.plus(held);
  // Where something is gained, the engine can tell a stake by itself.
  const paidForBoxes = got.isEmpty && isStake(catalog, lot) ? cost : undefined;
  return { cost, gain: got, escrow: { held }, paidForBoxes, outcome };
}

/** A fill is never refused for room, so there must be room for all that the player has ordered. */
function requireRoom(player: Player, { item }: Lot, open: readonly Order[]): void {
  const wanted = Bundle.of(item, 1);
  requireSlots(player, wanted);
  const ordered = new Bundle(open.filter(({ side }) => side === 'buy').map((order) => [order.item, 1]));
  const overflow = overflowOf({ ...player, escrow: player.escrow.plus(ordered) }, wanted);
  if (overflow) throw noRoomForOrders(overflow);
}

/** The side of a player whose orders were waiting. `undefined` if they cannot take part, and are to be passed over. */
export function decideFill(owner: Player, matches: readonly Match<Order>[]): Decision<Dealing> | undefined {
  const [first] = matches;
  if (!first || matches.some(({ order }) => lapseOf(owner, order))) return undefined;
  const { side, item, currency } = first.order;
  const outcome = { side, item, currency, fills: fillsOf(matches) };
  const { gave, got } = exchangeOf(outcome);
  if (!owner.escrow.covers(gave) || got.ids.some((id) => owner.holdings.get(id) + got.get(id) > LIMITS.holding))
    return undefined;
  return { gain: got, escrow: { released: gave }, state: withNews(owner, [{ filled: outcome }]), outcome };
}

/** `why` is for the orders that could still have filled. */
export function decideReturn(owner: Player, orders: readonly Order[], why: Ending): Decision<Returned> {
  const ended = orders.map((order): Ended => {
    const { number, side, item, currency, price, remaining } = order;
    return { number, side, item, currency, price, quantity: remaining, why: lapseOf(owner, order) ?? why };
  });
  const released = releasedBy({ orders: ended });
  const unasked = ended.filter((each) => each.why !== 'cancelled').map((each) => ({ ended: each }));
  return {
    gain: released,
    escrow: { released },
    state: unasked.length > 0 ? withNews(owner, unasked) : undefined,
    outcome: { orders: ended },
  };
}
