import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Courier } from '../../src/engine/outbox/courier.ts';
import { Outbox } from '../../src/engine/outbox/outbox.ts';
import { createLogger } from '../../src/platform/log.ts';
import { snowflake } from '../../src/playground/standin/snowflake.ts';
import { sharedDatabase } from '../support/database.ts';
import { queriesDuring } from '../support/queries.ts';

const HOUR = 3_600_000;
const YEAR = 365 * 24 * HOUR;
const { db } = await sharedDatabase();
const NOON = new Date('2027-03-10T12:00:00Z');
const clock = () => now;
const outbox = new Outbox(db, clock);
const perform = vi.fn(async () => 'done');
const performers = new Map([['probe', { isInOrder: false, perform }]]);
const logged = [];
const log = createLogger('warn', { write: (line) => logged.push(JSON.parse(line)) });
let now = NOON;
let guildId = '';
let isMember = true;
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
  isMember = true;
  logged.length = 0;
  perform.mockReset();
  courier = new Courier({
    outbox,
    clock,
    log,
    performers,
    guildIds: () => (isMember ? [guildId] : []),
    reaches: () => isMember,
  });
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

test('a task that throws is logged', async () => {
  perform.mockRejectedValueOnce(new Error('Broken'));
  await outbox.add(db, task('broken'));
  await start();
  expect(logged).toMatchObject([{ msg: 'A task failed, and will be tried again', task: 'probe', guild: guildId }]);
});

test('stopping waits for the task in hand, and starts no other', async () => {
  let stopping = null;
  perform.mockImplementationOnce(async () => {
    stopping = courier.stop().then(() => outbox.firstIn(task('first'), false));
    return 'done';
  });
  for (const key of ['first', 'second']) await outbox.add(db, task(key));
  expect([await start(), (await stopping).key]).toEqual([['first'], 'second']);
});

test("a server's tasks stop when the bot is removed, in mid-lane and with a retry waiting, and go on if it returns", async () => {
  perform.mockImplementationOnce(async () => {
    isMember = false;
    return 'retry';
  });
  for (const key of ['first', 'second']) await outbox.add(db, task(key));
  await start();
  outbox.check(task('second'));
  expect(await wait(HOUR)).toEqual(['first']);
  expect(await queriesDuring(() => wait(24 * HOUR))).toEqual([]);
  isMember = true;
  courier.recheck();
  expect(await wait(60_000)).toEqual(['first', 'second', 'first']);
});

test('what was added, retried or claimed while the clock was a year ahead is done once it is right', async () => {
  for (const key of ['claimed', 'retried']) await outbox.add(db, task(key));
  await outbox.add(db, task('rightly later', 2 * YEAR));
  now = new Date(+now + YEAR);
  await expect(outbox.attempt(task('claimed'), () => Promise.reject(new Error('Killed')))).rejects.toThrow();
  await outbox.attempt(task('retried'), async () => 'retry');
  await outbox.add(db, task('added', 5_000));
  expect(await start()).toEqual([]);
  expect(await wait(-YEAR)).toEqual(['added', 'claimed', 'retried']);
});
