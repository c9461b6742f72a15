import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { bigint, jsonb, pgTable, text, timestamp } from 'drizzle-orm/pg-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/platform/db/open.ts';
import { onPostgres, scratchDirectory, silent } from '../support/database.ts';

test('the ready cluster was made by the installed PGlite (if not, run scripts/make-cluster.js)', () => {
  const read = (path) => fs.readFileSync(path, 'utf8');
  const madeBy = read('cluster/pglite-version').trim();
  expect(JSON.parse(read('node_modules/@electric-sql/pglite/package.json')).version).toBe(madeBy);
  expect(JSON.parse(read('package.json')).dependencies['@electric-sql/pglite']).toBe(madeBy);
});

describe.skipIf(onPostgres)('the embedded database', () => {
  const state = {};
  const run = (query, db = state.db) => db.execute(sql.raw(query));
  const scalar = async (query) => Object.values((await run(query)).rows[0])[0];

  beforeAll(async () => {
    state.location = { directory: join(scratchDirectory(), 'data') };
    Object.assign(state, await openDatabase(state.location, silent));
    await run('create table probe (n integer unique)');
  });
  afterAll(() => state.close());

  test('refuses a second opener', async () => {
    await expect(openDatabase(state.location, silent)).rejects.toThrow('Stop it first');
  });

  test('starts with no password and no seed that installations would share', async () => {
    expect(await scalar('select count(rolpassword) from pg_authid')).toBe(0);
    expect(await scalar("select count(*) from pg_file_settings where name ~ 'seed|pass.*(word|phrase)$|key'")).toBe(0);
  });

  test('gives back exactly the values that it was given', async () => {
    const samples = pgTable('samples', {
      big: bigint({ mode: 'bigint' }),
      words: text().array(),
      json: jsonb(),
      at: timestamp({ withTimezone: true }),
    });
    await run('create table samples (big bigint, words text[], json jsonb, at timestamptz)');
    const json = JSON.parse('{"__proto__": [0.1, null], "é": "🐦"}');
    const rows = [
      { big: 2n ** 63n - 1n, words: ['', 'a,"b"\\', '🐦'], json, at: new Date('2031-02-03T04:05:06.789Z') },
      { big: null, words: [], json: null, at: null },
    ];
    await state.db.insert(samples).values(rows);
    expect(await state.db.select().from(samples)).toEqual(rows);
    expect(await scalar("select '2031-02-03 04:05:06.789012Z'::timestamptz")).toBe('2031-02-03 04:05:06.789012+00');
  });

  test("keeps an error's SQLSTATE and fields, and goes on", async () => {
    const { cause } = await run('insert into probe values (1), (1)').catch((error) => error);
    expect(cause).toBeInstanceOf(Error);
    expect(cause).toMatchObject({ code: '23505', constraint: 'probe_n_key' });
    await expect(state.db.execute(sql`select ${() => {}}::text`)).rejects.toThrow();
    await expect(run("select E'\\nPANIC:  typed by a player'::integer")).rejects.toThrow();
    expect(await scalar('select 7')).toBe(7);
  });

  test('lets nothing else into a transaction', async () => {
    const leaked = {};
    const undone = state.db.transaction(async (tx) => {
      leaked.tx = tx;
      await run('insert into probe values (2)', tx);
      leaked.outside = run('insert into probe values (3) returning (select count(*) from probe) as seen');
      await run('select', tx);
      tx.rollback();
    });
    await expect(undone).rejects.toThrow('Rollback');
    expect((await leaked.outside).rows).toEqual([{ seen: 0 }]);
    await expect(run('insert into probe values (4)', leaked.tx)).rejects.toThrow();
    expect((await run('delete from probe returning n')).rows).toEqual([{ n: 3 }]);
  });

  test('does not call a transaction committed when a statement in it failed', async () => {
    const swallowing = state.db.transaction((tx) => run('select 1 / 0', tx).catch(() => {}));
    await expect(swallowing).rejects.toMatchObject({ code: '25P02' });
  });

  test('leaves the event loop free during a query', async () => {
    const query = run('select pg_sleep(0.3)').then(() => 'query');
    expect(await Promise.race([query, sleep(20, 'timer')])).toBe('timer');
    await query;
  });

  test('vacuums and analyses a table that has changed', async () => {
    await run('insert into probe select generate_series(1, 5000)');
    await run('delete from probe');
    const left = "select pg_relation_size('probe') = 0 and pg_stat_get_analyze_count('probe'::regclass) > 0";
    await expect.poll(() => scalar(left), { timeout: 20_000 }).toBe(true);
  });

  test('keeps its log short, even within one transaction', async () => {
    await state.db.transaction(async (tx) => {
      for (let round = 0; round < 4; round++) {
        await run("select pg_logical_emit_message(true, '', repeat('x', 1 << 20)) from generate_series(1, 36)", tx);
        await run('select pg_sleep(0.5)', tx);
      }
    });
    expect(await scalar('select sum(size)::integer >> 20 from pg_ls_waldir()')).toBeLessThanOrEqual(96);
  });

  test.skipIf(process.platform === 'win32')('makes every file and folder for the owner only', () => {
    const { directory } = state.location;
    const paths = ['.', ...fs.readdirSync(directory, { recursive: true })];
    expect(paths.length).toBeGreaterThan(900);
    expect(paths.filter((path) => fs.statSync(join(directory, path)).mode & 0o077)).toEqual([]);
  });
});
