import { sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { expectNotIdle, expectSound } from './checks.ts';
import { Round } from './round.ts';

const SEED = process.env.SEED ?? 'raven';
const FIRST_ROUND = Number(process.env.FIRST_ROUND ?? 1);

/** Straight to the terminal, where a line shows at once. */
export const print = (line) => process.stdout.write(`${line}\n`);
export const counted = (counts) =>
  Object.entries(counts)
    .map(([name, count]) => `${count.toLocaleString('en')} ${name}`)
    .join(', ');

/** Plays and checks one round after another on real processes. Each has a server and a seed of its own. */
export class Rounds {
  number = FIRST_ROUND;
  totals = {};
  successes = {};

  /** `crowd` has its number of `players`, and the share of its usual `upheavals`. */
  constructor(bot, task, crowd) {
    Object.assign(this, { bot, task, crowd });
  }

  /** `play` plays the round, and `look` is then lent the database. Each may return counts for the round's line. */
  async next(actions, { play = (round) => round.play(), look }) {
    const { bot, number, task } = this;
    const round = new Round(bot, { ...this.crowd, actions, seed: `${SEED}-${number}` });
    const startedAt = performance.now();
    try {
      const counts = await play(round);
      const found = await bot.withDatabase(async (db) => {
        // Until the planner has seen this round's server, it takes it for empty, and a check can take minutes.
        await db.execute(sql`analyze operations, entries`);
        const read = await look(db);
        await expectSound(db, round);
        return read;
      });
      expect([bot.refusals, bot.logged], 'refused by Discord, and logged').toEqual([[], []]);
      if (task.result.errors?.length) throw new Error('A check failed');
      const seconds = Math.round((performance.now() - startedAt) / 1000);
      const line = { actions: round.actions, interactions: round.heard.size, ...counts, ...found, seconds };
      print(`Round ${number} passed: ${counted(line)}`);
      addTo(this.totals, line);
      addTo(this.successes, round.successes);
    } catch (error) {
      print(`Round ${number} FAILED, with the seed ${round.seed}. To start there: SEED=${SEED} FIRST_ROUND=${number}`);
      throw error;
    }
    bot.discord.removeGuild(round.server.guild);
    this.number++;
  }

  finish() {
    expectNotIdle({ successes: this.successes, actions: this.totals.actions, upheavals: this.crowd.upheavals });
    if (this.task.result.errors?.length) return;
    print(`All passed: ${counted(this.totals)}\nSuccesses: ${counted(this.successes)}`);
  }
}

function addTo(totals, counts) {
  for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
}
