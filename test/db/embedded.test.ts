import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { bigint, jsonb, pgTable, text, timestamp } from 'drizzle-orm/pg-core';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { startCluster } from '../../src/platform/db/embedded/cluster.ts';
import { makePrivate } from '../../src/platform/db/embedded/permissions.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { freshDirectory, onPostgres, scratchDirectory, silent } from '../support/database.ts';
import { openToOthers } from '../support/modes.ts';

test('the ready cluster was made by the installed PGlite (if not, run scripts/make-cluster.js)', () => {
  const read = (path) => fs.readFileSync(path, 'utf8');
  const madeBy = read('cluster/pglite-version').trim();
  expect(JSON.parse(read('node_modules/@electric-sql/pglite/package.json')).version).toBe(madeBy);
  expect(JSON.parse(read('package.json')).dependencies['@electric-sql/pglite']).toBe(madeBy);
});

test.skipIf(onPostgres)('a commit reaches the disk', async () => {
  const client = await startCluster(join(freshDirectory().directory, 'pglite'), expect.unreachable);
  const fsync = vi.spyOn(fs, 'fsyncSync');
  await client.query('create table probe ()');
  const calls = fsync.mock.calls.length;
  fsync.mockRestore();
  await client.close();
  expect(calls).toBeGreaterThan(0);
});

test.skipIf(process.platform === 'win32')("a shared directory and others' files in it keep their modes", () => {
  const directory = scratchDirectory();
  const paths = ['.', 'notes', 'lock'].map((name) => join(directory, name));
  for (const path of paths.slice(1)) fs.writeFileSync(path, '');
  for (const path of paths) fs.chmodSync(path, 0o755);
  makePrivate(directory);
  expect(paths.map((path) => fs.statSync(path).mode & 0o777)).toEqual([0o755, 0o755, 0o700]);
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

  test('starts with no password that installations would share', async () => {
    expect(await scalar('select count(rolpassword) from pg_authid')).toBe(0);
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

  test('plans a named statement once, and goes on after it fails', async () => {
    const quotient = sql`(12 / ${sql.placeholder('by')}::integer)`;
    const divide = state.db.select({ quotient }).from(sql`(select) as one`).prepare('divide');
    expect(await divide.execute({ by: 4 })).toEqual([{ quotient: 3 }]);
    await expect(divide.execute({ by: 0 })).rejects.toMatchObject({ cause: { code: '22012' } });
    expect(await divide.execute({ by: null })).toEqual([{ quotient: null }]);
    expect(await scalar('select count(*) from pg_prepared_statements')).toBe(1);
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
    expect(openToOthers(state.location.directory)).toEqual([]);
  });
});
