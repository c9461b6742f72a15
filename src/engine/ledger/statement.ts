import { and, eq, lte, sql } from 'drizzle-orm';
import { type KeyedOperation, operationsIn, type Reader, type Span } from './history.ts';
import type { Movement } from './movements.ts';
import type { AccountId } from './operation.ts';
import { alongIndex } from './scan.ts';
import { entries } from './tables.ts';

export interface StatementLine extends KeyedOperation {
  readonly entries: readonly Movement[];
}

const BATCH = 5_000;

/** Every operation in the span with its entries, oldest first. */
export async function* statementOf(reader: Reader, account: AccountId, span: Span): AsyncIterable<StatementLine> {
  for await (const batch of operationsIn(reader, account, span)) {
    const [first, last] = [batch[0]?.number, batch.at(-1)?.number];
    if (first === undefined || last === undefined) continue;
    const rows = entriesIn(reader, account, { first, last });
    let row = await rows.next();
    for (const operation of batch) {
      const moved: Movement[] = [];
      for (; row.value?.operation === operation.number; row = await rows.next()) moved.push(row.value.movement);
      yield { ...operation, entries: moved };
    }
  }
}

/** By operation, and then by asset. */
async function* entriesIn(
  { db, turns }: Reader,
  { guildId, userId }: AccountId,
  { first, last }: Span,
): AsyncGenerator<{ operation: number; movement: Movement }, undefined> {
  const { operation, asset, spent, gained, balance } = entries;
  const inSpan = and(eq(entries.guildId, guildId), eq(entries.userId, userId), lte(operation, last));
  for (let after = sql`(${first}, '')`; ; ) {
    const batch = await turns.take(guildId, () =>
      db
        .select({ operation, movement: { asset, spent, gained, balance } })
        .from(entries)
        .where(and(inSpan, sql`(${operation}, ${asset}) > ${after}`))
        .orderBy(operation, asset)
        .limit(alongIndex(BATCH)),
    );
    yield* batch;
    const end = batch[BATCH - 1];
    if (!end) return;
    after = sql`(${end.operation}, ${end.movement.asset})`;
  }
}
