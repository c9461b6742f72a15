import { type SQL, sql } from 'drizzle-orm';
import type { Game } from '../../../engine/game/game.ts';
import type { Actor } from '../../../engine/game/player.ts';
import { findOperation } from '../../../engine/ledger/history.ts';
import type { AccountId, Operation } from '../../../engine/ledger/operation.ts';
import { type AccountVersion, accountsOf } from '../../../engine/ledger/scan.ts';
import { operations } from '../../../engine/ledger/tables.ts';
import { cachedFor } from '../../../kernel/lazy.ts';
import { SharedRuns } from '../../../platform/shared-runs.ts';
import { referenceOf } from './reference.ts';
import { isUndoable } from './service.ts';

type Found = AccountId & Operation;

/** How many of a player's latest operations are looked through. */
const LOOK_BACK = 100;

const searchesOf = cachedFor((_game: Game) => new SharedRuns<Found[]>());

/** Of the server's newest operations, those of an undoable kind whose reference begins with `typed`. */
export async function latestUndoable(
  game: Game,
  { guildId }: Actor,
  { typed, most }: { typed: string; most: number },
): Promise<{ operation: Operation; reference: string }[]> {
  const startOfUserId = /\d+/.exec(typed)?.[0] ?? '';
  const key = `${guildId}:${startOfUserId}:${most}`;
  const latest = await searchesOf(game).run(key, () => search(game, guildId, startOfUserId, most));
  return latest
    .filter((operation) => isUndoable(game, operation))
    .map((operation) => ({ operation, reference: referenceOf(operation, operation.number) }))
    .filter(({ reference }) => reference.startsWith(typed.trim()));
}

/** An index by time would slow every commit. The newest operations are those of the players who acted last. */
async function search(game: Game, guildId: string, startOfUserId: string, most: number): Promise<Found[]> {
  const kinds = game.hooks.flatMap(({ undoable = [] }) => undoable.map(({ kind }) => kind));
  const newestOf = (players: readonly AccountVersion[], each: number): SQL => sql`(
    select user_id, version, number, at
    from json_to_recordset(${JSON.stringify(players)}::text::json) as player("userId" text, version integer), lateral (
      select user_id, number, at from ${operations}
      where guild_id = ${guildId} and user_id = "userId" and number > version - ${LOOK_BACK} and kind in ${kinds}
      order by number desc limit ${each}) as own
    order by at desc, number desc limit ${most}) as newest`;
  const { db, turns } = game;
  let lastToAct: AccountVersion[] = [];
  for await (const batch of accountsOf(game, guildId, startOfUserId)) {
    const newest = newestOf([...lastToAct, ...batch], 1);
    lastToAct = await turns.take(guildId, () =>
      db.select({ userId: sql<string>`user_id`, version: sql<number>`version` }).from(newest),
    );
  }
  const keys = await turns.take(guildId, () =>
    db.select({ userId: sql<string>`user_id`, number: sql<number>`number` }).from(newestOf(lastToAct, most)),
  );
  const found: Found[] = [];
  // One to a turn, as a large opening's outcome is megabytes.
  for (const { userId, number } of keys) {
    const operation = await turns.take(guildId, () => findOperation(db, { guildId, userId }, number));
    if (operation) found.push({ ...operation, guildId, userId });
  }
  return found;
}
