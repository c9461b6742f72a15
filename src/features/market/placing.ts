import type { Thing } from '../../catalog/model.ts';
import { type Decision, type Done, type Plan, planOf } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import { findThing, type Pointer, thingAt } from '../../engine/game/lookup.ts';
import type { Player } from '../../engine/game/player.ts';
import { type Count, countOf } from '../../engine/game/typed-amount.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { LIMITS } from '../../kernel/limits.ts';
import type { Write } from '../../platform/db/database.ts';
import { Queues } from '../../platform/queues.ts';
import { requireMayTrade, type Trader } from '../trade/api.ts';
import { type Match, match, otherSide, type Side } from './matching.ts';
import {
  type Dealing,
  fillOperation,
  type Lot,
  lapseAt,
  type Order,
  orderOperation,
  type Placed,
  restOf,
} from './orders.ts';
import { type Doubt, doubtsAbout, FILLS_IN_GOING_PRICE, goingPriceOf } from './prices.ts';
import { marketChanged } from './refusals.ts';
import { decideFill, decideOrder, lotOf, marketOf, termsOf } from './rules.ts';
import { type BookChange, changeBook, ordersOf, readSide, salesOf } from './store.ts';

export interface OrderRequest {
  readonly side: Side;
  readonly item: Pointer;
  /** For each: in smallest units, or as somebody typed it. */
  readonly price: number | string;
  readonly quantity: Count;
}

/** What an order would do now. */
export interface Quote {
  readonly player: Player;
  readonly thing: Thing;
  readonly placed: Placed;
  readonly going: number | undefined;
  readonly doubts: readonly Doubt[];
  readonly terms: string;
}

/** An order as it was quoted. `version` is the account's at that time, so that a double click places it once. */
export interface Confirmed extends Pick<Lot, 'side' | 'price' | 'quantity'> {
  readonly version: number;
  readonly terms: string;
  /** The `refOf` its id. */
  readonly thing: string;
}

interface Matched {
  readonly version: number;
  readonly matches: readonly Match<Order>[];
}

/** Spares one process's orders for a thing their retries. The book's version is what makes them safe. */
const queuesOf = cachedFor((_game: Game) => new Queues());

/** Changes nothing, and refuses all that `placeOrder` would. */
export async function quoteOrder(game: Game, trader: Trader, request: OrderRequest): Promise<Quote> {
  const player = await game.player(trader);
  const market = marketOf(player);
  requireMayTrade(player, trader.userId, trader.joinedAt);
  const thing = findThing(player.catalog, request.item, 'item');
  const lot = lotOf(player, thing, request.side, request.price, countOf(request.quantity, trader), trader);
  const [{ matches }, open, sales] = await Promise.all([
    matchNow(game, player, lot),
    openOrders(game, player),
    salesOf(game.db, { ...lot, guildId: player.guildId, most: FILLS_IN_GOING_PRICE }),
  ]);
  const placed = planOf(player, orderOperation, '', decideOrder(player, lot, matches, open)).done.operation.outcome;
  const going = goingPriceOf(sales);
  return { player, thing, placed, going, doubts: doubtsAbout(player, placed, going), terms: termsOf(market) };
}

export function placeOrder(game: Game, trader: Trader, confirmed: Confirmed): Promise<Done<Placed>> {
  const { version, side, price, quantity, thing } = confirmed;
  return queuesOf(game).run(`${trader.guildId}:${thing}`, () =>
    game.act(trader, {
      kind: orderOperation,
      intent: `at-${version}:${side}:${quantity}:${price}:${thing}`,
      decide: (player) => decidePlacing(game, player, trader, confirmed),
    }),
  );
}

async function decidePlacing(
  game: Game,
  player: Player,
  trader: Trader,
  confirmed: Confirmed,
): Promise<Decision<Placed>> {
  const { side, price, quantity, terms } = confirmed;
  const thing = thingAt(player.catalog, confirmed.thing);
  if (terms !== termsOf(marketOf(player))) throw marketChanged({ side, thing });
  requireMayTrade(player, trader.userId, trader.joinedAt);
  const lot = lotOf(player, thing, side, price, quantity, trader);
  const [{ counterparts, ...matched }, open] = await Promise.all([
    matchWithOwners(game, player, lot),
    openOrders(game, player),
  ]);

  const decision = decideOrder(player, lot, matched.matches, open);
  const change = changeOf(player, thing, decision.outcome, matched);
  const writes: Write[] = [(tx) => changeBook(tx, change)];
  const { resting } = change;
  // The task of an order that expires sooner goes on to this one.
  if (resting && open.every(({ expiresAt }) => expiresAt > resting.expiresAt)) {
    writes.push((tx) => game.outbox.add(tx, lapseAt(player, resting.expiresAt)));
  }
  return { ...decision, counterparts, writes };
}

/** Read after the player, whose version then vouches for them. */
export async function openOrders({ db }: Game, player: Player): Promise<Order[]> {
  return player.escrow.isEmpty ? [] : (await ordersOf(db, player)).filter(({ number }) => number <= player.version);
}

async function matchNow({ db }: Game, player: Player, lot: Lot, passedOver: readonly string[] = []): Promise<Matched> {
  const { version, orders } = await readSide(db, player, {
    ...lot,
    side: otherSide(lot.side),
    within: lot.price,
    most: Math.min(lot.quantity, LIMITS.fillsPerOrder + 1),
    without: [player.userId, ...passedOver],
  });
  return { version, matches: match({ ...lot, userId: player.userId }, orders, marketOf(player).fee) };
}

/** An owner who cannot take a fill, such as one who has just begun a pause, must not block the book. */
async function matchWithOwners(
  game: Game,
  player: Player,
  lot: Lot,
): Promise<Matched & { counterparts: Plan<Dealing>[] }> {
  for (let unable = { version: 0, userIds: [] as string[] }; ; ) {
    const { version, matches } = await matchNow(game, player, lot, unable.userIds);
    if (unable.userIds.length > 0 && unable.version !== version) {
      // They may only have seemed unable, as their orders were changing.
      unable = { version, userIds: [] };
      continue;
    }

    const userIds = [...new Set(matches.map(({ order }) => order.userId))];
    const plans = await Promise.all(
      userIds.map(async (userId) => {
        const found = await game.findPlayer({ guildId: player.guildId, userId });
        // Both sides of a fill go by the instant at which the book was read.
        const owner = found && { ...found, now: player.now };
        const decision =
          owner &&
          decideFill(
            owner,
            matches.filter(({ order }) => order.userId === userId),
          );
        const key = `${fillOperation.name}:${lot.item}:${version}`;
        return decision && planOf(owner, fillOperation, key, decision, game.reactions);
      }),
    );
    if (plans.every((plan) => plan !== undefined)) return { version, matches, counterparts: plans };
    unable = { version, userIds: [...unable.userIds, ...userIds.filter((_, index) => !plans[index])] };
  }
}

function changeOf(player: Player, thing: Thing, placed: Placed, { version, matches }: Matched): BookChange {
  const { guildId, userId, now } = player;
  const { side, item, currency } = placed;
  const next = version + matches.length + 1;
  const remaining = restOf(placed).quantity;
  const order = { guildId, userId, item, currency, side, price: placed.price, quantity: placed.quantity, remaining };
  return {
    book: { guildId, item, version: next, place: thing.kind === 'box' ? 1 : -(thing.rarity?.rank ?? 0) },
    readAt: version,
    matches,
    fills: matches.map(({ order: { userId: ownerId, price }, quantity, fee }, index) => ({
      guildId,
      item,
      currency,
      sequence: version + index + 1,
      buyerId: side === 'buy' ? userId : ownerId,
      sellerId: side === 'buy' ? ownerId : userId,
      price,
      quantity,
      proceeds: price * quantity - fee,
      fee,
      at: now,
    })),
    resting:
      remaining === 0
        ? undefined
        : { ...order, number: player.version + 1, sequence: next, expiresAt: new Date(placed.expiresMs) },
  };
}
