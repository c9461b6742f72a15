import { and, eq, gte, lt, type SQL, type Subquery, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { Turns } from '../../platform/turns.ts';
import { type Discrepancy, type EntryRow, type HoldingRow, Replay } from './replay.ts';
import { alongIndex, holderAt } from './scan.ts';
import { entries, holdings } from './tables.ts';

export interface Audit {
  readonly holdings: number;
  readonly entries: number;
  readonly discrepancies: readonly Discrepancy[];
}

/** Where a batch begins: with an account, or partway through its entries. */
interface Position {
  readonly userId: string;
  readonly partway?: { readonly last: EntryRow; readonly replay: Replay };
}

interface Batch {
  readonly start: Position;
  readonly entered: readonly EntryRow[];
  /** Of the accounts whose entries end in this batch. */
  readonly held: readonly HoldingRow[];
  /** The first account that this batch does not finish. */
  readonly until: string | undefined;
}

const ROWS_AT_ONCE = 5_000;
const ONE_SNAPSHOT = { isolationLevel: 'repeatable read', accessMode: 'read only' } as const;

/**
 * Checks every holding against the sum of its entries, a batch at a time. A running bot cannot upset it: entries are
 * only appended, and an account's holdings are read in the same snapshot as the last of its entries.
 */
export async function auditLedger(
  db: Db,
  guildId?: string,
  { turns = new Turns(1), rowsAtOnce = ROWS_AT_ONCE }: { turns?: Pick<Turns, 'take'>; rowsAtOnce?: number } = {},
): Promise<Audit> {
  const audit = { holdings: 0, entries: 0, discrepancies: [] as Discrepancy[] };
  for await (const server of guildId === undefined ? serversIn(db) : [guildId]) {
    for (let next: Position | undefined = { userId: '' }; next; ) {
      const from: Position = next;
      const batch = await turns.take(server, () =>
        db.transaction((tx) => readBatch(tx, server, from, rowsAtOnce), ONE_SNAPSHOT),
      );
      const replays = replaysOf(batch);
      next = positionAfter(batch, replays);
      audit.holdings += batch.held.length;
      for (const [userId, replay] of replays) {
        if (userId === batch.until) continue;
        audit.entries += replay.entries;
        for (const found of replay.discrepancies({ guildId: server, userId })) audit.discrepancies.push(found);
      }
    }
  }
  return audit;
}

/** From the rows themselves, which a damaged database may have without their server or account. */
async function* serversIn(db: Db): AsyncIterable<string> {
  for (let later = sql`true`; ; ) {
    const [next] = await db.select({ guildId: sql<string | null>`min(guild_id)` }).from(sql`(
      select min(guild_id) as guild_id from ${entries} where ${later}
      union all select min(guild_id) from ${holdings} where ${later}) as firsts`);
    if (typeof next?.guildId !== 'string') return;
    yield next.guildId;
    later = sql`guild_id > ${next.guildId}`;
  }
}

async function readBatch(tx: Db, guildId: string, from: Position, rows: number): Promise<Batch> {
  // An erasure takes away the entries that were added up so far.
  const start = from.partway && (await isStored(tx, guildId, from.partway.last)) ? from : { userId: from.userId };
  const within = (table: typeof entries | typeof holdings, until: string | undefined): SQL | undefined =>
    and(eq(table.guildId, guildId), until === undefined ? undefined : lt(table.userId, until));

  const farthest = await holderAt(tx, guildId, start.userId, rows);
  const page = tx
    .select()
    .from(entries)
    .where(and(within(entries, farthest), entriesFrom(start)))
    .orderBy(entries.userId, entries.operation, entries.asset)
    .limit(alongIndex(rows));
  const entered = await rowsOf<EntryRow>(
    tx,
    page.as('page'),
    sql`json_build_array(user_id, operation, asset, (gained::numeric - spent)::text, balance::text)
      order by user_id, operation, asset`,
  );

  const until = entered[rows - 1]?.[0] ?? farthest;
  const finished = tx
    .select()
    .from(holdings)
    .where(and(within(holdings, until), gte(holdings.userId, start.userId)));
  const held = await rowsOf<HoldingRow>(tx, finished.as('page'), sql`json_build_array(user_id, asset, quantity::text)`);
  return { start, entered, held, until };
}

function entriesFrom({ userId, partway }: Position): SQL {
  if (!partway) return gte(entries.userId, userId);
  const [, operation, asset] = partway.last;
  return sql`(user_id, operation, asset) > (${userId}, ${operation}, ${asset})`;
}

async function isStored(tx: Db, guildId: string, [userId, operation, asset]: EntryRow): Promise<boolean> {
  const key = sql`(guild_id, user_id, operation, asset) = (${guildId}, ${userId}, ${operation}, ${asset})`;
  return (await tx.$count(entries, key)) > 0;
}

/** As one JSON value, which the drivers read several times faster than rows. */
async function rowsOf<Row>(tx: Db, page: Subquery, row: SQL): Promise<Row[]> {
  const [all] = await tx.select({ rows: sql<Row[] | null>`json_agg(${row})` }).from(page);
  return all?.rows ?? [];
}

function replaysOf({ start, entered, held }: Batch): Map<string, Replay> {
  const replays = new Map<string, Replay>(start.partway && [[start.userId, start.partway.replay]]);
  const replayOf = (userId: string): Replay => {
    if (!replays.has(userId)) replays.set(userId, new Replay());
    return replays.get(userId) as Replay;
  };
  for (const entry of entered) replayOf(entry[0]).enter(entry);
  for (const holding of held) replayOf(holding[0]).hold(holding);
  return replays;
}

function positionAfter({ entered, until }: Batch, replays: ReadonlyMap<string, Replay>): Position | undefined {
  if (until === undefined) return undefined;
  const replay = replays.get(until);
  return { userId: until, partway: replay && { last: entered.at(-1) as EntryRow, replay } };
}
