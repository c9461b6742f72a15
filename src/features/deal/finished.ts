import { and, eq, gt } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import type { AccountId, Operation } from '../../ledger/operation.ts';
import { operations } from '../../ledger/tables.ts';
import { type DealEnd, dealEndOperation } from './state.ts';

const NO_LIMIT = 2 ** 31 - 1;

async function endingsAfter(db: Db, account: AccountId, number: number, most: number): Promise<Operation<DealEnd>[]> {
  const found: Operation[] = await db
    .select()
    .from(operations)
    .where(
      and(
        eq(operations.guildId, account.guildId),
        eq(operations.userId, account.userId),
        eq(operations.kind, dealEndOperation.name),
        gt(operations.number, number),
      ),
    )
    .orderBy(operations.number)
    .limit(most);
  return found.filter(dealEndOperation.matches);
}

/** Oldest first. A live game is never among them. */
export async function finishedDeals(db: Db, account: AccountId): Promise<DealEnd[]> {
  return (await endingsAfter(db, account, 0, NO_LIMIT)).map(({ outcome }) => outcome);
}

/** Games do not overlap, so a game's ending is the first after its start. */
export async function findEnding(db: Db, account: AccountId, game: number): Promise<DealEnd | undefined> {
  const [ending] = await endingsAfter(db, account, game, 1);
  return ending?.outcome.game === game ? ending.outcome : undefined;
}
