import Chance from 'chance';
import { expect, test } from 'vitest';
import { Killings } from '../simulation/killings.ts';
import { Rounds } from '../simulation/rounds.ts';
import { freshDirectory } from '../support/database.ts';
import { usePostgres } from './support/postgres.ts';

const KILLS = Number(process.env.KILLS ?? 8);
const MOST_IN_A_ROUND = 50;
/** Enough for the crowd to outlast its kills. */
const ACTIONS_PER_KILL = 50;
const FEWEST_ACTIONS = 500;
const ANSWERS_BEFORE_A_KILL = { min: 1, max: 60 };

const cluster = usePostgres();

test.for([
  ['the embedded database', freshDirectory],
  ['Postgres', () => cluster.newDatabase()],
])(`a crowd loses and repeats nothing in ${KILLS} kills on %s`, { timeout: 0 }, async ([, create], { task }) => {
  const bot = await Killings.on(await create(), 1);
  const rounds = new Rounds(bot, task, { players: 24, upheavals: 0.25 });
  for (let left = KILLS; left > 0; left = KILLS - rounds.totals.kills) {
    const planned = Math.min(left, MOST_IN_A_ROUND);
    const actions = Math.max(FEWEST_ACTIONS, planned * ACTIONS_PER_KILL);
    await rounds.next(actions, {
      async play(round) {
        const chance = new Chance(round.seed);
        const counts = await bot.killDuring(round, chance.n(chance.integer, planned, ANSWERS_BEFORE_A_KILL));
        expect(counts.unanswered).toBeGreaterThan(0);
        return counts;
      },
      look: (db) => bot.lookUpTheCut(db),
    });
  }
  rounds.finish();
});
