import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { sharedDatabase } from '../support/database.ts';

async function valuesOf(column, source) {
  const { db } = await sharedDatabase();
  return (await db.select({ value: sql.raw(column) }).from(sql.raw(source))).map(({ value }) => value);
}

test('every table can be distributed by server', async () => {
  const ours = "schemaname = current_schema() and tablename <> 'migrations'";
  const keys = await valuesOf('indexdef', `pg_indexes where ${ours} and indexdef like 'CREATE UNIQUE%'`);
  const tables = await valuesOf('tablename', `pg_tables where ${ours}`);
  expect(tables).toContain('holdings');
  expect(keys.filter((key) => !/\(guild_id\b/.test(key))).toEqual([]);
  expect(tables.filter((table) => !keys.some((key) => key.includes(`.${table} `)))).toEqual([]);
  expect(await valuesOf('conname', "pg_constraint where contype = 'f'")).toEqual([]);
  expect(await valuesOf('sequencename', 'pg_sequences')).toEqual([]);
});
