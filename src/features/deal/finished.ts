import { and, eq, gt, type SQL } from 'drizzle-orm';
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
export async function finishedDeals(db: Db, account: AccountId): Promise<DealEnd[]> {
  return outcomesOf(await db.select().from(operations).where(endingsOf(account)).orderBy(operations.number));
}

/** Games do not overlap, so a game's ending is the first after its start. */
export async function findEnding(db: Db, account: AccountId, game: number): Promise<DealEnd | undefined> {
  const later = and(endingsOf(account), gt(operations.number, game));
  const first = await db.select().from(operations).where(later).orderBy(operations.number).limit(1);
  return outcomesOf(first).find((end) => end.game === game);
}
