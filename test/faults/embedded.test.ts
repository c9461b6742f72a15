import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { connectDatabase, openDatabase } from '../../src/platform/db/open.ts';
import { ravenbox } from '../support/cli.ts';
import { freshDirectory, scratchDirectory, silent } from '../support/database.ts';
import { usePostgres } from './support/postgres.ts';
import { worldOn } from './support/world.ts';

const cluster = usePostgres();

/** The states are those of support/host.js. */
function hostThatIs(state) {
  const HOST = join(scratchDirectory(), 'state');
  const become = (next) => writeFileSync(HOST, next);
  become(state);
  return { become, settings: { HOST, NODE_OPTIONS: `--import=${new URL('support/host.js', import.meta.url)}` } };
}

async function busyBot(settings) {
  const host = hostThatIs('well');
  const world = await worldOn(freshDirectory());
  const bot = await world.startBot({ ...host.settings, ...settings });
  const disperse = world.crowd();
  await world.untilOpened(20);
  return { host, world, bot, disperse };
}

const line = (level, words) => expect.objectContaining({ level, msg: expect.stringMatching(words) });

test.each([
  ['full', /The disk that holds .* is full/],
  ['failing', /stopped: could not fsync/],
  ['trapping', /stopped: RuntimeError/],
  ['stuck', /stopped: it answered nothing for 3 s/],
])('a database that is %s is logged, the bot exits 1, and nothing is lost', async (state, words) => {
  const { host, world, bot, disperse } = await busyBot({ DATABASE_TIMEOUT_SECONDS: '3' });
  host.become(state);
  disperse();
  for (const person of world.guilds[0].people) world.open({ person });
  const { code, stderr } = await bot.exited;
  expect([code, stderr.trim().split('\n').at(-1)]).toEqual([1, expect.stringMatching(words)]);
  expect(bot.logged()).toContainEqual(line('fatal', words));
  await world.expectSound();
});

test('a disk with no room for a table to grow is logged, and play goes on once there is room', async () => {
  const { host, world, bot, disperse } = await busyBot();
  host.become('nearly full');
  await expect.poll(() => bot.logged()).toContainEqual(line('error', /is full/));
  host.become('well');
  await world.untilOpened(40);
  disperse();
  await world.expectSound();
});

test('SIGTERM ends a bot whose database is stuck', async () => {
  const { host, world, bot, disperse } = await busyBot();
  host.become('stuck');
  await expect.poll(() => bot.health()).toMatchObject({ database: false });
  disperse();
  expect((await bot.stop()).code).toBe(1);
  await world.expectSound();
});

test('a first start on a full disk says so, and the next one works', async () => {
  const host = hostThatIs('full');
  const DATA_DIR = scratchDirectory();
  const audit = () => ravenbox(['audit'], { ...host.settings, DATA_DIR });
  expect(await audit()).toMatchObject({ code: 1, stderr: expect.stringMatching(/^The disk that holds .* is full/) });
  host.become('well');
  expect(await audit()).toMatchObject({ code: 0 });
  expect(readdirSync(DATA_DIR)).toEqual(['lock', 'pglite']);
});

test('the time limit spares a slow migration and an idle bot, but not a transaction that waits for itself', async () => {
  const location = { directory: scratchDirectory(), timeoutSeconds: 1 };
  const unmigrated = await connectDatabase(location, silent);
  await unmigrated.db.execute(sql`
    create table migrations (position integer, hash text check (position > 0 or pg_sleep(3) is not null))`);
  await unmigrated.close();

  const { db, close } = await openDatabase(location, silent);
  await sleep(3_000);
  await db.execute(sql`select`);
  await expect(db.transaction(() => db.execute(sql`select`))).rejects.toThrow('answered nothing for 1 s');
  await expect(close()).rejects.toThrow('answered nothing for 1 s');
});

test("under Windows's rules for locks and flushes, it starts, is killed, recovers and stops", async () => {
  const { settings } = hostThatIs('Windows');
  const world = await worldOn({ directory: scratchDirectory() });
  const first = await world.startBot(settings);
  const disperse = world.crowd();
  await world.untilOpened(20);
  await first.stop('SIGKILL');
  await world.startBot(settings);
  await world.untilOpened(20);
  disperse();
  await world.expectSound();
});

test('on Alpine the embedded database says what to do, and Postgres works', async () => {
  const { settings } = hostThatIs('Alpine');
  expect(await ravenbox(['audit'], settings)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The embedded database cannot run here.*Alpine.*DATABASE_URL.*\n$/),
  });
  const { url } = await cluster.newDatabase();
  expect(await ravenbox(['audit'], { ...settings, DATABASE_URL: url })).toMatchObject({ code: 0 });
});
