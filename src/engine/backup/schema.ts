import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { MIGRATIONS_FOLDER } from '../../platform/db/migrate.ts';

export interface Column {
  readonly name: string;
  readonly type: string;
}

/** Ravenbox's tables after its first `count` migrations, from the schema that drizzle-kit stores with each. */
export function tablesAfter(count: number): string[] {
  if (count === 0) return [];
  const path = join(MIGRATIONS_FOLDER, 'meta', `${String(count - 1).padStart(4, '0')}_snapshot.json`);
  const { tables } = JSON.parse(readFileSync(path, 'utf8')) as { tables: Record<string, { name: string }> };
  return Object.values(tables)
    .map(({ name }) => name)
    .sort();
}

/** Every table that is there, whoever made it, but for the migrator's own. */
export async function tablesIn(db: Db): Promise<string[]> {
  const found = await db
    .select({ name: sql<string>`tablename` })
    .from(sql`pg_tables`)
    .where(sql`schemaname = current_schema() and tablename <> 'migrations'`)
    .orderBy(sql`tablename`);
  return found.map(({ name }) => name);
}

export async function columnsOf(db: Db, table: string): Promise<Column[]> {
  return db
    .select({ name: sql<string>`attname`, type: sql<string>`format_type(atttypid, atttypmod)` })
    .from(sql`pg_attribute`)
    .where(sql`attrelid = quote_ident(${table})::regclass and attnum > 0 and not attisdropped and attgenerated = ''`)
    .orderBy(sql`attnum`);
}

export function listOf(names: readonly string[]): SQL {
  return sql.join(
    names.map((name) => sql.identifier(name)),
    sql`, `,
  );
}

/** Makes a value's text the same on every server, and lifts time limits that were meant for players' actions. */
export async function prepareForCopying(tx: Db): Promise<void> {
  await tx.execute(sql`
    select set_config('timezone', 'UTC', true), set_config('datestyle', 'ISO', true),
      set_config('statement_timeout', '0', true), set_config('idle_in_transaction_session_timeout', '0', true)`);
}
