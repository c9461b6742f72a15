import { and, between, eq, gt, lte } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import type { Movement } from './movements.ts';
import type { AccountId, Operation } from './operation.ts';
import { entries, operations } from './tables.ts';

export interface StatementLine extends Operation {
  readonly key: string;
  readonly entries: readonly Movement[];
}

const BATCH = 500;

/** Every operation in the range with its entries, oldest first, read a batch at a time. */
export async function* statementOf(
  db: Db,
  { guildId, userId }: AccountId,
  { after, through }: { after: number; through: number },
): AsyncIterable<StatementLine> {
  const { number, key, kind, catalogVersion, outcome, at } = operations;
  for (let last = after; last < through; ) {
    const batch = await db
      .select({ number, key, kind, catalogVersion, outcome, at })
      .from(operations)
      .where(
        and(eq(operations.guildId, guildId), eq(operations.userId, userId), gt(number, last), lte(number, through)),
      )
      .orderBy(number)
      .limit(BATCH);
    const first = last + 1;
    last = batch.at(-1)?.number ?? through;
    const moved = await db
      .select()
      .from(entries)
      .where(and(eq(entries.guildId, guildId), eq(entries.userId, userId), between(entries.operation, first, last)));
    const byOperation = new Map(batch.map((operation) => [operation.number, [] as Movement[]]));
    for (const { operation, asset, spent, gained, balance } of moved) {
      byOperation.get(operation)?.push({ asset, spent, gained, balance });
    }
    yield* batch.map((operation) => ({ ...operation, entries: byOperation.get(operation.number) ?? [] }));
  }
}
