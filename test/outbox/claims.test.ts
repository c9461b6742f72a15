import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { Outbox } from '../../src/engine/outbox/outbox.ts';
import { outbox as tasks } from '../../src/engine/outbox/tables.ts';
import { snowflake } from '../../src/playground/standin/snowflake.ts';
import { sharedDatabase } from '../support/database.ts';

/** One task that is due. An attempt that is made from inside another stands for a second process. */
async function dueTask() {
  const { db } = await sharedDatabase();
  const clock = { now: new Date('2027-03-10T12:00:00Z') };
  const outbox = new Outbox(db, () => clock.now);
  const id = { guildId: snowflake(), kind: 'test', key: 'one' };
  const performed = [];
  const add = (payload) => outbox.add(db, { ...id, payload, dueAt: clock.now });
  const attempt = (meanwhile = async () => {}, progress = 'done') =>
    outbox.attempt(id, async ({ payload }) => {
      performed.push(payload);
      await meanwhile();
      return progress;
    });
  await add('first');
  return { clock, add, attempt, performed, waiting: () => db.$count(tasks, eq(tasks.guildId, id.guildId)) };
}

test('a task that one process has in hand is left alone by another', async () => {
  const { attempt, performed, waiting } = await dueTask();
  await attempt(() => attempt());
  expect([performed, await waiting()]).toEqual([['first'], 0]);
});

test('a task that is added again while in hand is done again, but only afterwards', async () => {
  const { add, attempt, performed, waiting } = await dueTask();
  await attempt(() => add('second').then(() => attempt()));
  expect(performed).toEqual(['first']);
  await attempt();
  expect([performed, await waiting()]).toEqual([['first', 'second'], 0]);
});

test('a process whose claim has run out cannot settle the task', async () => {
  const { clock, attempt, performed, waiting } = await dueTask();
  await attempt(async () => {
    clock.now = new Date('2027-03-10T13:00:00Z');
    await attempt(undefined, 'retry');
  });
  expect([performed, await waiting()]).toEqual([['first', 'first'], 1]);
});
