import { expect, test } from 'vitest';
import { freshLocation, onPostgres } from '../support/database.ts';
import { deadlocksIn } from './checks.ts';
import { Processes } from './processes.ts';
import { Rounds } from './rounds.ts';

const ACTIONS = Number(process.env.ACTIONS ?? 20_000);
const MOST_IN_A_ROUND = 20_000;

async function expectNoDeadlock(db) {
  expect(await deadlocksIn(db), 'deadlocks').toBe(0);
}

test(`${ACTIONS} random actions on two processes lose nothing`, { timeout: 0 }, async ({ task }) => {
  expect(onPostgres, 'Set TEST_DATABASE_URL: only on Postgres are the races real').toBe(true);
  const bot = await Processes.on(await freshLocation(), 2);
  const rounds = new Rounds(bot, task, { players: 50, upheavals: 0.05 });
  for (let left = ACTIONS; left > 0; left -= MOST_IN_A_ROUND) {
    const actions = Math.min(left, MOST_IN_A_ROUND);
    await rounds.next(actions, { look: expectNoDeadlock });
  }
  // A connection reports its counts lazily, and at the latest when it closes.
  await bot.stop();
  await bot.withDatabase(expectNoDeadlock);
  rounds.finish();
});
