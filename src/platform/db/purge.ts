import { and, eq, sql } from 'drizzle-orm';
import { pgSchema, text } from 'drizzle-orm/pg-core';
import type { Db } from './database.ts';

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

/** Deletes all of a server's rows or none, and returns how many there were. */
export async function purgeGuild(db: Db, guildId: string): Promise<RowCounts> {
  return db.transaction(async (tx) => {
    const counts = await countGuildRows(tx, guildId);
    for (const table of await guildTables(tx)) {
      await tx.execute(sql`delete from ${sql.identifier(table)} where guild_id = ${guildId}`);
    }
    return counts;
  });
}
