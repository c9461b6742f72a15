import { and, between, desc, eq, gte, inArray, min, notInArray, or, type SQL, sql } from 'drizzle-orm';
import type { Json } from '../../kernel/json.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Turns } from '../../platform/turns.ts';
import type { Movement } from './movements.ts';
import type { AccountId, Operation } from './operation.ts';
import { entries, operations } from './tables.ts';

/** What it takes to read a history of any length without holding up other servers. */
export interface Reader {
  readonly db: Db;
  readonly turns: Turns;
}

export interface KeyedOperation extends Operation {
  readonly key: string;
}

/** Both ends are included. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

export interface WantedPage {
  readonly kinds: readonly string[];
  /** Of a run of operations of one of these kinds, only the last is listed. */
  readonly folded?: readonly string[];
  /** Counts from 0. */
  readonly page: number;
  readonly size: number;
}

/** An operation as a list gives it. A large outcome, which can run to megabytes, is left to be read by itself. */
type Listed = KeyedOperation & { readonly isLarge: boolean };

const BATCH = 500;

// The size is as stored, so it is known without reading the outcome.
const isLarge = sql<boolean>`pg_column_size(${operations.outcome}) > 2048`;

const LISTED = {
  number: operations.number,
  key: operations.key,
  kind: operations.kind,
  catalogVersion: operations.catalogVersion,
  outcome: sql`case when not ${isLarge} then ${operations.outcome} end`.mapWith(operations.outcome) as SQL<Json>,
  at: operations.at,
  isLarge,
};

const endsRun = sql`${operations.kind} is distinct from (
  select kind from ${operations} as later
  where (later.guild_id, later.user_id, later.number) = (${operations.guildId}, ${operations.userId}, ${operations.number} + 1))`;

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

/** Newest first. Only what `summarise` makes of each is kept, so one large outcome is in memory at a time. */
export async function pageOfOperations<Summary>(
  reader: Reader,
  account: AccountId,
  { kinds, folded = [], page, size }: WantedPage,
  summarise: (operation: Operation) => Summary,
): Promise<{ entries: Summary[]; hasOlder: boolean }> {
  const listed = await reader.db
    .select(LISTED)
    .from(operations)
    .where(
      and(
        ofAccount(account),
        inArray(operations.kind, [...kinds]),
        or(notInArray(operations.kind, [...folded]), endsRun),
      ),
    )
    .orderBy(desc(operations.number))
    .offset(page * size)
    .limit(size + 1);
  const summaries: Summary[] = [];
  for (const each of listed.slice(0, size)) {
    // Not by way of a variable, which would keep the outcome through the wait for the next one.
    await readWhole(reader, account, each).then((operation) => operation && summaries.push(summarise(operation)));
  }
  return { entries: summaries, hasOlder: listed.length > size };
}

export async function movementsIn(db: Db, { guildId, userId }: AccountId, number: number): Promise<Movement[]> {
  return db
    .select()
    .from(entries)
    .where(and(eq(entries.guildId, guildId), eq(entries.userId, userId), eq(entries.operation, number)));
}

/** Oldest first, in batches that are each many small operations or one large one. Default: of every kind. */
export async function* operationsIn(
  reader: Reader,
  account: AccountId,
  span: Span,
  kinds?: readonly string[],
): AsyncIterable<KeyedOperation[]> {
  const wanted = and(ofAccount(account), kinds && inArray(operations.kind, [...kinds]));
  // Numbers have no gaps after the oldest, and a range of them bounds a query whatever its plan.
  for (let first = await oldestFrom(reader.db, account, span.first); first <= span.last; first += BATCH) {
    const inBatch = between(operations.number, first, Math.min(first + BATCH - 1, span.last));
    const listed = await reader.turns.take(account.guildId, () =>
      reader.db.select(LISTED).from(operations).where(and(wanted, inBatch)).orderBy(operations.number),
    );
    for (const run of runsOf(listed)) {
      const batch = await Promise.all(run.map((each) => readWhole(reader, account, each)));
      yield batch.filter((operation) => operation !== undefined);
    }
  }
}

function runsOf(listed: readonly Listed[]): Listed[][] {
  const runs: Listed[][] = [];
  for (const each of listed) {
    const run = runs.at(-1);
    if (run && !run[0]?.isLarge && !each.isLarge) run.push(each);
    else runs.push([each]);
  }
  return runs;
}

/** An erasure leaves none of the numbers before its own. */
async function oldestFrom(db: Db, account: AccountId, first: number): Promise<number> {
  const [found] = await db
    .select({ number: min(operations.number) })
    .from(operations)
    .where(and(ofAccount(account), gte(operations.number, first)));
  return found?.number ?? Number.POSITIVE_INFINITY;
}

/** `undefined` when it has been erased since it was listed. */
async function readWhole(
  { db, turns }: Reader,
  account: AccountId,
  { isLarge, ...operation }: Listed,
): Promise<KeyedOperation | undefined> {
  if (!isLarge) return operation;
  const found = await turns.take(account.guildId, () => findOperation(db, account, operation.number));
  return found && { ...operation, outcome: found.outcome };
}
