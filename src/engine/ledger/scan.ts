import { and, eq, gt, gte, inArray, lt, lte, type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { BundleEntry } from '../../kernel/bundle.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Turns } from '../../platform/turns.ts';
import { accounts, holdings } from './tables.ts';

interface Reader {
  readonly db: Db;
  readonly turns: Turns;
}

export interface AccountVersion {
  readonly userId: string;
  readonly version: number;
}

export interface Holder extends AccountVersion {
  /** Zero for a thing that was held once. */
  readonly held: readonly BundleEntry[];
}

const ACCOUNTS_AT_ONCE = 500;
const HOLDINGS_AT_ONCE = 10_000;
/** A longer list of assets costs more to send with every batch than it saves. */
const MOST_NAMED_ASSETS = 200;

/**
 * A limit or offset that the planner cannot see, so that it follows the index. Given the number, and statistics that
 * underrate a server, it would sort all of the server's rows for every batch.
 */
export function alongIndex(rows: number | Placeholder): Placeholder {
  return sql`(select ${rows}::integer)` as unknown as Placeholder;
}

/** A server's accounts whose user id begins with these digits, in order of id. A batch is one turn. */
export async function* accountsOf(
  { db, turns }: Reader,
  guildId: string,
  digits = '',
): AsyncIterable<readonly AccountVersion[]> {
  const { userId, version } = accounts;
  // A colon sorts next after the digits.
  const matching = and(eq(accounts.guildId, guildId), lt(userId, `${digits}:`));
  for (let rest: SQL | undefined = gte(userId, digits); rest; ) {
    const wanted: SQL | undefined = and(matching, rest);
    const batch: AccountVersion[] = await turns.take(guildId, () =>
      db.select({ userId, version }).from(accounts).where(wanted).orderBy(userId).limit(alongIndex(ACCOUNTS_AT_ONCE)),
    );
    yield batch;
    const last = batch[ACCOUNTS_AT_ONCE - 1];
    rest = last && gt(userId, last.userId);
  }
}

/** The user whom a server's holdings have reached, that many rows on from `after`. `undefined` if they end sooner. */
export async function holderAt(db: Db, guildId: string, after: string, rows: number): Promise<string | undefined> {
  const [reached] = await db
    .select({ userId: holdings.userId })
    .from(holdings)
    .where(and(eq(holdings.guildId, guildId), gt(holdings.userId, after)))
    .orderBy(holdings.userId)
    .offset(alongIndex(rows))
    .limit(1);
  return reached?.userId;
}

/** Everyone in a server who has ever held any of `assets`, in order of id. A batch is whole accounts, and one turn. */
export async function* holdersOf(
  { db, turns }: Reader,
  guildId: string,
  assets: ReadonlySet<string> | ReadonlyMap<string, unknown>,
): AsyncIterable<readonly Holder[]> {
  if (assets.size === 0) return;
  const named = assets.size > MOST_NAMED_ASSETS ? undefined : inArray(holdings.asset, [...assets.keys()]);
  for (let last: string | undefined = ''; last !== undefined; ) {
    const after: string = last;
    yield await turns.take(guildId, async () => {
      last = await holderAt(db, guildId, after, HOLDINGS_AT_ONCE);
      const batch = and(gt(holdings.userId, after), last === undefined ? undefined : lte(holdings.userId, last), named);
      return (await readHolders(db, guildId, batch))
        .map((holder) => ({ ...holder, held: holder.held.filter(([asset]) => assets.has(asset)) }))
        .filter(({ held }) => held.length > 0);
    });
  }
}

async function readHolders(db: Db, guildId: string, batch: SQL | undefined): Promise<Holder[]> {
  const rows = await db
    .select({
      userId: holdings.userId,
      version: sql<number>`(select version from ${accounts} where guild_id = ${guildId} and user_id = holdings.user_id)`,
      // Between spaces, which no id has. Postgres takes twice as long to write JSON.
      assets: sql<string>`string_agg(asset, ' ')`,
      quantities: sql<string>`string_agg(quantity::text, ' ')`,
    })
    .from(holdings)
    .where(and(eq(holdings.guildId, guildId), batch))
    .groupBy(holdings.userId)
    .orderBy(holdings.userId);
  return rows.map(({ userId, version, assets, quantities }) => {
    const amounts = quantities.split(' ');
    return { userId, version, held: assets.split(' ').map((id, index): BundleEntry => [id, Number(amounts[index])]) };
  });
}
