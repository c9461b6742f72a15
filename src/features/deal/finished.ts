import { and, eq, gt, type SQL } from 'drizzle-orm';
import type { Player } from '../../engine/game/player.ts';
import { operationsIn, type Reader } from '../../engine/ledger/history.ts';
import type { AccountId, Operation } from '../../engine/ledger/operation.ts';
import { operations } from '../../engine/ledger/tables.ts';
import type { Db } from '../../platform/db/database.ts';
import { type DealEnd, dealEndOperation } from './state.ts';

function endingsOf({ guildId, userId }: AccountId): SQL | undefined {
  return and(
    eq(operations.guildId, guildId),
    eq(operations.userId, userId),
    eq(operations.kind, dealEndOperation.name),
  );
}

function outcomesOf(found: readonly Operation[]): DealEnd[] {
  return found.filter(dealEndOperation.matches).map(({ outcome }) => outcome);
}

/** Oldest first. A live game is never among them. */
export async function* finishedDeals(reader: Reader, player: Player): AsyncIterable<DealEnd> {
  const span = { first: 1, last: player.version };
  for await (const batch of operationsIn(reader, player, span, [dealEndOperation.name])) yield* outcomesOf(batch);
}

/** Games do not overlap, so a game's ending is the first after its start. */
export async function findEnding(db: Db, account: AccountId, game: number): Promise<DealEnd | undefined> {
  const later = and(endingsOf(account), gt(operations.number, game));
  const first = await db.select().from(operations).where(later).orderBy(operations.number).limit(1);
  return outcomesOf(first).find((end) => end.game === game);
}
