import { and, eq, gt, ne, or } from 'drizzle-orm';
import type { Catalog } from '../../catalog/catalog.ts';
import type { CatalogDocument } from '../../catalog/format.ts';
import type { Action, Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import type { Progress, Task, TaskId } from '../../engine/outbox/task.ts';
import { latestBelievable } from '../../kernel/calendar.ts';
import { Refusal } from '../../kernel/refusal.ts';
import { isAmong } from '../../platform/db/database.ts';
import {
  closingTask,
  type Ending,
  isMarketable,
  lapseOf,
  type Order,
  type Returned,
  returnOperation,
} from './orders.ts';
import { openOrders } from './placing.ts';
import { orderGone } from './refusals.ts';
import { decideReturn } from './rules.ts';
import { deleteOrders, numbered } from './store.ts';
import { marketOrders } from './tables.ts';

const OWNERS_AT_ONCE = 100;
/** An order that was committing as the catalog changed is in its book long before this. */
const SECOND_LOOK_MS = 60_000;

type IsEnded = (order: Order, owner: Player) => unknown;

function ending(game: Game, intent: string, isEnded: IsEnded, why: Ending): Action<Returned> {
  return {
    kind: returnOperation,
    intent,
    async decide(owner) {
      const ended = (await openOrders(game, owner)).filter((order) => isEnded(order, owner));
      if (ended.length === 0) throw orderGone();
      return {
        ...decideReturn(owner, ended, why),
        writes: [(tx) => deleteOrders(tx, owner.guildId, numbered(owner, ended))],
      };
    },
  };
}

function endOrders(game: Game, actor: Actor, intent: string, isEnded: IsEnded): Promise<Done<Returned>> {
  return game.act(actor, ending(game, intent, isEnded, 'cancelled'));
}

/** `cancelAll`, for an admin to run on a player's account. The player is told. */
export function removalOfOrders(game: Game, version: number): Action<Returned> {
  return ending(game, `removed-${version}`, ({ number }) => number <= version, 'removed');
}

/** It works whether or not the market is open. */
export function cancelOrder(game: Game, actor: Actor, { number }: { number: number }): Promise<Done<Returned>> {
  return endOrders(game, actor, `order-${number}`, (order) => order.number === number);
}

/** Those that were open at the account's `version`, so that an old button cancels no newer order. */
export function cancelAll(game: Game, actor: Actor, { version }: { version: number }): Promise<Done<Returned>> {
  return endOrders(game, actor, `all-${version}`, ({ number }) => number <= version);
}

/** Gives back the escrow of the orders that can no longer fill. One stays while its owner has no room for that. */
export async function tidyOrders(game: Game, account: AccountId): Promise<{ player?: Player; orders: Order[] }> {
  const player = await game.findPlayer(account);
  const orders = player ? await openOrders(game, player) : [];
  if (!player || !orders.some((order) => lapseOf(player, order))) return { player, orders };

  const { guildId, userId, version } = player;
  const nobody = { guildId, userId, requestId: '', roleIds: [] };
  try {
    await endOrders(game, nobody, `lapsed-${version}`, (order, owner) => lapseOf(owner, order));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  const after = await game.findPlayer(account);
  return { player: after, orders: after ? await openOrders(game, after) : [] };
}

/** Does a `lapseTask`. */
export async function endLapsedOrders(game: Game, { guildId, key }: TaskId): Promise<Progress> {
  const { player, orders } = await tidyOrders(game, { guildId, userId: key });
  if (!player || orders.length === 0) return 'done';
  if (orders.some((order) => lapseOf(player, order))) return 'retry';
  return new Date(Math.min(...orders.map(({ expiresAt }) => expiresAt.getTime())));
}

/** Whether a change of catalog ends any order that may be open. */
export function endsOrders(before: Catalog, { market, items = [], boxes = [] }: CatalogDocument): boolean {
  if (!before.current.market) return false;
  if (market?.currency !== before.current.market.currency) return true;
  return [...items, ...boxes].some(({ id, tradable }) => tradable === false && before.find(id)?.tradable);
}

export function closingOf(guildId: string, now: Date): Task<{ readonly publishedMs: number }> {
  return closingTask({ guildId, key: '', payload: { publishedMs: now.getTime() }, dueAt: now });
}

/** Does a step of a `closingTask`. */
export async function endClosedOrders(
  game: Game,
  { guildId, payload }: Task<{ readonly publishedMs: number }>,
): Promise<Progress> {
  const server = await game.findServer(guildId);
  if (!server) return 'done';
  const { catalog, now } = server;
  const { userId, currency, item } = marketOrders;
  const barred = catalog.things.filter((thing) => !isMarketable(thing)).map(({ id }) => id);
  const isClosed = or(ne(currency, catalog.current.market?.currency ?? ''), isAmong(item, barred));

  let [after, returned, isStuck] = ['', 0, false];
  while (returned < OWNERS_AT_ONCE) {
    const wanted = and(eq(marketOrders.guildId, guildId), gt(userId, after), isClosed);
    const [next] = await game.turns.take(guildId, () =>
      game.db.select({ userId }).from(marketOrders).where(wanted).orderBy(userId).limit(1),
    );
    if (!next) {
      const again = new Date(payload.publishedMs + SECOND_LOOK_MS);
      return isStuck ? 'retry' : again > now && again < latestBelievable(now) ? again : 'done';
    }
    after = next.userId;
    const { player, orders } = await tidyOrders(game, { guildId, userId: after });
    if (player && orders.some((order) => lapseOf(player, order))) isStuck = true;
    else returned++;
  }
  return now;
}
