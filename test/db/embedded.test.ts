import fs from 'node:fs';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { MAINTENANCE_INTERVAL_MS } from '../../src/platform/db/embedded.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { freshDirectory, onPostgres, silent } from '../support/database.ts';

describe.skipIf(onPostgres)("PGlite's guards", () => {
  const state = {};
  const scalar = async (query) => Object.values((await state.db.execute(sql.raw(query))).rows[0])[0];

  beforeAll(async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    state.location = freshDirectory();
    Object.assign(state, await openDatabase(state.location, silent));
    await state.db.execute(sql`create table probe (n integer)`);
  });
  afterAll(async () => {
    await state.close();
    vi.useRealTimers();
  });

  test('a second opener of the directory is refused', async () => {
    await expect(openDatabase(state.location, silent)).rejects.toThrow('Stop it first');
  });

  test('a commit reaches the disk', async () => {
    const fsync = vi.spyOn(fs, 'fsyncSync');
    await state.db.execute(sql`insert into probe values (1)`);
    const calls = fsync.mock.calls.length;
    fsync.mockRestore();
    expect(calls).toBeGreaterThan(0);
  });

  test.each(['alone', 'in a transaction'])('the event loop turns between queries %s', async (how) => {
    let turns = 0;
    let next = setImmediate(function turn() {
      turns++;
      next = setImmediate(turn);
    });
    const run = (db) => Promise.all(Array.from({ length: 50 }, () => db.execute(sql`select 1`)));
    await (how === 'alone' ? run(state.db) : state.db.transaction(run));
    clearImmediate(next);
    expect(turns).toBeGreaterThanOrEqual(50);
  });

  test('it vacuums and checkpoints on a timer', async () => {
    const checkpoint = () => scalar('select checkpoint_lsn from pg_control_checkpoint()');
    const before = await checkpoint();
    await state.db.execute(sql`insert into probe select generate_series(1, 5000)`);
    await state.db.execute(sql`delete from probe`);
    expect(await scalar("select pg_relation_size('probe')")).toBeGreaterThan(0);
    vi.advanceTimersByTime(MAINTENANCE_INTERVAL_MS);
    await expect.poll(checkpoint, { timeout: 20_000 }).not.toBe(before);
    expect(await scalar("select pg_relation_size('probe')")).toBe(0);
  });
});
