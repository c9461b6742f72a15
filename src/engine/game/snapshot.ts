import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { guildStamp, guilds } from '../../catalog/tables.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Reader } from '../ledger/history.ts';
import type { AccountId, Operation } from '../ledger/operation.ts';
import { accounts, holdings, operations } from '../ledger/tables.ts';

export interface Snapshot {
  readonly guild: typeof guilds.$inferSelect & { readonly stamp: string };
  readonly account: { readonly version: number; readonly stamp: number; readonly state: JsonObject } | null;
  /** Of everything ever held, so some are zero. By id, or exports would change with the query's plan. */
  readonly quantities: BundleJson;
  /** The operation already committed under the key, if any. */
  readonly earlier: Operation | null;
}

/** A player who has ever held this many different things is read in their server's turn. */
export const MANY_HOLDINGS = 2_000;

/** `undefined` when the server has no catalog yet. */
export async function readSnapshot(
  { db, turns }: Reader,
  { guildId, userId }: AccountId,
  key: string | null,
): Promise<Snapshot | undefined> {
  const read = async (statement: Statement): Promise<Snapshot | undefined> => {
    const [snapshot] = await statement.execute({ guildId, userId, key });
    return snapshot && { ...snapshot, quantities: quantitiesIn(snapshot.quantities) };
  };
  const snapshot = await read(statementsFor(db).first);
  const isWhole = !snapshot || snapshot.quantities.length < MANY_HOLDINGS;
  return isWhole ? snapshot : turns.take(guildId, () => read(statementsFor(db).all));
}

/** Every id and then every quantity, between spaces, which no id has. Postgres takes twice as long to write JSON. */
function quantitiesIn(text: string | null): BundleJson {
  const words = text?.split(' ') ?? [];
  const count = words.length / 2;
  return words.slice(0, count).map((id, index) => [id, Number(words[count + index])]);
}

const statementsFor = cachedFor((db: Db) => ({
  first: statementOf(db, 'game_snapshot', MANY_HOLDINGS),
  all: statementOf(db, 'game_snapshot_all', 'all'),
}));

type Statement = ReturnType<typeof statementOf>;

function statementOf(db: Db, name: string, mostHoldings: number | 'all') {
  const [guildId, userId] = [sql.placeholder('guildId'), sql.placeholder('userId')];
  const { number, kind, catalogVersion, outcome, at } = operations;
  return db
    .select({
      guild: { ...getTableColumns(guilds), stamp: guildStamp },
      account: { version: accounts.version, stamp: accounts.stamp, state: accounts.state },
      quantities: sql<string | null>`(
        select string_agg(asset, ' ') || ' ' || string_agg(quantity::text, ' ') from (
          select asset, quantity from ${holdings}
          where ${holdings.guildId} = ${guildId} and ${holdings.userId} = ${userId}
          order by asset limit ${sql.raw(String(mostHoldings))}) as held)`.as('quantities'),
      earlier: { number, kind, catalogVersion, outcome, at },
    })
    .from(guilds)
    .leftJoin(accounts, and(eq(accounts.guildId, guilds.guildId), eq(accounts.userId, userId)))
    .leftJoin(
      operations,
      and(
        eq(operations.guildId, guilds.guildId),
        eq(operations.userId, userId),
        eq(operations.key, sql.placeholder('key')),
      ),
    )
    .where(eq(guilds.guildId, guildId))
    .prepare(name);
}
