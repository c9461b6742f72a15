import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { onPostgres } from '../support/database.ts';
import { deadlocksIn, expectNotIdle, expectSound } from './checks.ts';
import { keepErasedOperations } from './leavers.ts';
import { Round } from './round.ts';

const [PLAYERS, ACTIONS] = [12, 500];
const CONNECTIONS_IN_A_POOL = 10;

const bot = useBot({ instances: 2 });

/** A connection reports its counts lazily, so each is first made to. */
async function deadlocksSoFar() {
  const flush = ({ game }) =>
    Array.from({ length: CONNECTIONS_IN_A_POOL }, () =>
      game.db.execute(sql`select pg_stat_force_next_flush(), pg_sleep(0.1)`),
    );
  if (onPostgres) await Promise.all(bot.instances.flatMap(flush));
  return deadlocksIn(bot.game.db);
}

test(`${PLAYERS} players and ${ACTIONS} random actions lose nothing`, { timeout: 150_000 }, async () => {
  bot.liftDeadline();
  onTestFinished(await keepErasedOperations(bot.game.db));
  const deadlocksBefore = await deadlocksSoFar();
  const round = new Round(bot, { seed: process.env.SEED ?? 'raven', players: PLAYERS, actions: ACTIONS });
  await round.play();

  expect.soft((await deadlocksSoFar()) - deadlocksBefore, 'deadlocks').toBe(0);
  await expectSound(bot.game.db, round);
  expectNotIdle(round);
});
