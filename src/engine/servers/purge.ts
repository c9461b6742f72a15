import { and, eq, sql } from 'drizzle-orm';
import { pgSchema, text } from 'drizzle-orm/pg-core';
import { guilds } from '../../catalog/tables.ts';
import type { Db } from '../../platform/db/database.ts';
import { accounts } from '../ledger/tables.ts';

export type RowCounts = Readonly<Record<string, number>>;

const columns = pgSchema('information_schema').table('columns', {
  schema: text('table_schema').notNull(),
  table: text('table_name').notNull(),
  name: text('column_name').notNull(),
});

/** Asks the database, so that no table can be forgotten. */
async function guildTables(db: Db): Promise<string[]> {
  const found = await db
    .select({ table: columns.table })
    .from(columns)
    .where(and(eq(columns.schema, sql`current_schema()`), eq(columns.name, 'guild_id')))
    .orderBy(columns.table);
  return found.map(({ table }) => table);
}

/** How many rows a server has in each table that has any. */
export async function countGuildRows(db: Db, guildId: string): Promise<RowCounts> {
  const counts: Record<string, number> = {};
  for (const table of await guildTables(db)) {
    const count = await db.$count(sql`${sql.identifier(table)}`, sql`guild_id = ${guildId}`);
    if (count > 0) counts[table] = count;
  }
  return counts;
}

export interface PurgeOptions {
  /** Spares a server that is not marked as left, as when the bot has returned since it was listed. */
  readonly onlyIfLeft?: boolean;
}

/**
 * Deletes all of a server's rows or none, and returns how many there were. It first locks the server's row and its
 * accounts. Whatever adds a row holds one of those, so it is either deleted too or finds the server gone.
 */
export async function purgeGuild(db: Db, guildId: string, { onlyIfLeft }: PurgeOptions = {}): Promise<RowCounts> {
  return db.transaction(async (tx) => {
    const [guild] = await tx.select().from(guilds).where(eq(guilds.guildId, guildId)).for('update');
    if (onlyIfLeft && !guild?.leftAt) return {};
    // With no row to lock, a first contact is held off by one that is deleted with the rest.
    if (!guild) await tx.insert(guilds).values({ guildId, catalogVersion: 0, catalogDigest: '' });
    await tx.$count(sql`(select from ${accounts} where guild_id = ${guildId} order by user_id for update) as locked`);
    const counts = await countGuildRows(tx, guildId);
    for (const table of await guildTables(tx)) {
      await tx.execute(sql`delete from ${sql.identifier(table)} where guild_id = ${guildId}`);
    }
    const { guilds: _placeholder, ...others } = counts;
    return guild ? counts : others;
  });
}

/** Holds off a purge until the transaction ends; false if the server is gone. It comes first in any that is no commit. */
export async function holdServer(tx: Db, guildId: string): Promise<boolean> {
  const held = await tx.select({ id: guilds.guildId }).from(guilds).where(eq(guilds.guildId, guildId)).for('key share');
  return held.length > 0;
}
