import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Courier } from '../../src/engine/outbox/courier.ts';
import { Outbox } from '../../src/engine/outbox/outbox.ts';
import { snowflake } from '../../src/playground/standin/snowflake.ts';
import { sharedDatabase, silent } from '../support/database.ts';
import { queriesDuring } from '../support/queries.ts';

const HOUR = 3_600_000;
const { db } = await sharedDatabase();
const NOON = new Date('2027-03-10T12:00:00Z');
const clock = () => now;
const outbox = new Outbox(db, clock);
const perform = vi.fn(async () => 'done');
const performers = new Map([['probe', { isInOrder: false, perform }]]);
let now = NOON;
let guildId = '';
let courier = null;

const task = (key, afterMs = 0) => ({ guildId, kind: 'probe', key, payload: {}, dueAt: new Date(+now + afterMs) });
const performed = () => perform.mock.calls.map(([{ key }]) => key);

/** An alarm reads the clock at least every ten seconds. */
async function wait(ms) {
  now = new Date(+now + ms);
  vi.advanceTimersByTime(10_000);
  await courier.settled();
  return performed();
}

beforeEach(async () => {
  // They also run by themselves, as the database's driver needs.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  now = NOON;
  guildId = snowflake();
  perform.mockReset();
  courier = new Courier({ outbox, clock, log: silent, performers, guildIds: () => [guildId] });
});

afterEach(async () => {
  await courier.stop();
  vi.useRealTimers();
});

async function start() {
  courier.start();
  return wait(0);
}

test('it starts with what is overdue, and wakes for what is not yet due', async () => {
  for (const each of [task('overdue'), task('later', HOUR)]) await outbox.add(db, each);
  expect([await start(), await wait(HOUR - 1), await wait(1)]).toEqual([
    ['overdue'],
    ['overdue'],
    ['overdue', 'later'],
  ]);
});

test('it wakes for a task that is added, for its retry and for its next step', async () => {
  await start();
  perform.mockRejectedValueOnce(new Error('Down')).mockResolvedValueOnce(new Date(+now + HOUR));
  await outbox.add(db, task('new'));
  const counts = [];
  for (const ms of [1_000, 14_999, 1, 60_000, HOUR]) counts.push((await wait(ms)).length);
  expect(counts).toEqual([1, 1, 2, 2, 3]);
});

test('it makes no query while nothing is due', async () => {
  await outbox.add(db, task('tomorrow', 24 * HOUR));
  await start();
  await wait(60_000);
  const idle = await queriesDuring(async () => {
    for (let hour = 0; hour < 23; hour++) await wait(HOUR);
  });
  expect(idle).toEqual([]);
  expect(await queriesDuring(() => wait(HOUR))).not.toEqual([]);
});

test("it finds another process's task within a minute of an interaction", async () => {
  await start();
  await new Outbox(db, clock).add(db, task('theirs'));
  courier.follow(snowflake());
  expect(await wait(60_000)).toEqual(['theirs']);
});

test('it finds a task whose commit was slow', async () => {
  await start();
  const slow = task('slow');
  outbox.emit('added', slow, undefined);
  await wait(1_000);
  await new Outbox(db, clock).add(db, slow);
  expect(await wait(60_000)).toEqual(['slow']);
});

test('it takes over from a process that died, once its claim has run out', async () => {
  const other = new Outbox(db, clock);
  await other.add(db, task('claimed'));
  await expect(other.attempt(task('claimed'), () => Promise.reject(new Error('Killed')))).rejects.toThrow();
  expect([await start(), await wait(59_999), await wait(1)]).toEqual([[], [], ['claimed']]);
});

test('a task that is added again while it is being done is done again', async () => {
  perform.mockImplementationOnce(() => outbox.add(db, task('twice')).then(() => 'done'));
  await outbox.add(db, task('twice'));
  expect(await start()).toEqual(['twice', 'twice']);
});
