import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { guildStamp, guilds } from '../catalog/tables.ts';
import { Bundle, type BundleJson } from '../core/bundle.ts';
import { cachedFor } from '../core/lazy.ts';
import type { Db } from '../db/database.ts';
import type { AccountId, Operation } from '../ledger/operation.ts';
import { accounts, holdings, operations } from '../ledger/tables.ts';
import type { Player } from './player.ts';

/** What is stored of one account and of its server. */
export interface Snapshot extends Pick<Player, 'version' | 'holdings' | 'everHeld' | 'state'> {
  readonly guild: typeof guilds.$inferSelect & { readonly stamp: string };
  /** The operation already committed under the key, if any. */
  readonly earlier: Operation | null;
}

/** `undefined` when the server has no catalog yet. */
export async function readSnapshot(
  db: Db,
  { guildId, userId }: AccountId,
  key: string | null,
): Promise<Snapshot | undefined> {
  const [row] = await statementFor(db).execute({ guildId, userId, key });
  if (!row) return undefined;
  const quantities = quantitiesIn(row.quantities);
  return {
    guild: row.guild,
    version: row.account?.version ?? 0,
    holdings: new Bundle(quantities),
    everHeld: new Set(quantities.map(([id]) => id)),
    state: row.account?.state ?? {},
    earlier: row.earlier,
  };
}

/** Every id and then every quantity, between spaces, which no id has. Postgres takes twice as long to write JSON. */
function quantitiesIn(text: string | null): BundleJson {
  const words = text?.split(' ') ?? [];
  const count = words.length / 2;
  return words.slice(0, count).map((id, index) => [id, Number(words[count + index])]);
}

const statementFor = cachedFor((db: Db) => {
  const [guildId, userId] = [sql.placeholder('guildId'), sql.placeholder('userId')];
  const { number, kind, catalogVersion, outcome, at } = operations;
  return db
    .select({
      guild: { ...getTableColumns(guilds), stamp: guildStamp },
      account: { version: accounts.version, state: accounts.state },
      quantities: sql<string | null>`(
        select string_agg(${holdings.asset}, ' ') || ' ' || string_agg(${holdings.quantity}::text, ' ') from ${holdings}
        where ${holdings.guildId} = ${guildId} and ${holdings.userId} = ${userId})`.as('quantities'),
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
    .prepare('game_snapshot');
});
