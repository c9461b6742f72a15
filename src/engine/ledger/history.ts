import { and, desc, eq, gt, inArray, lt, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import type { Movement } from './movements.ts';
import type { AccountId, Operation } from './operation.ts';
import { entries, operations } from './tables.ts';

function ofAccount({ guildId, userId }: AccountId): SQL | undefined {
  return and(eq(operations.guildId, guildId), eq(operations.userId, userId));
}

export async function findOperation(db: Db, account: AccountId, number: number): Promise<Operation | undefined> {
  const [operation] = await db
    .select()
    .from(operations)
    .where(and(ofAccount(account), eq(operations.number, number)));
  return operation;
}

/** Newest first. */
export async function listOperations(
  db: Db,
  account: AccountId,
  { kinds, skip, most }: { kinds: readonly string[]; skip: number; most: number },
): Promise<Operation[]> {
  return db
    .select()
    .from(operations)
    .where(and(ofAccount(account), inArray(operations.kind, [...kinds])))
    .orderBy(desc(operations.number))
    .offset(skip)
    .limit(most);
}

export async function movementsIn(db: Db, { guildId, userId }: AccountId, number: number): Promise<Movement[]> {
  return db
    .select()
    .from(entries)
    .where(and(eq(entries.guildId, guildId), eq(entries.userId, userId), eq(entries.operation, number)));
}

const BATCH = 200;

/** Oldest first, read in batches, so that a history of any length can be gone through. */
export async function* operationsBetween(
  db: Db,
  account: AccountId,
  { kinds, after, before }: { kinds: readonly string[]; after: number; before: number },
): AsyncIterable<Operation> {
  const wanted = and(ofAccount(account), inArray(operations.kind, [...kinds]), lt(operations.number, before));
  for (let last: number | undefined = after; last !== undefined; ) {
    const batch: Operation[] = await db
      .select()
      .from(operations)
      .where(and(wanted, gt(operations.number, last)))
      .orderBy(operations.number)
      .limit(BATCH);
    yield* batch;
    last = batch[BATCH - 1]?.number;
  }
}
