import { setImmediate } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { decodeCustomId } from '../../src/discord/screens/custom-id.ts';
import { rowsOf } from './checks.ts';
import { Processes } from './processes.ts';

/**
 * One process that is killed again and again under a crowd. An interaction whose result had not been shown is delivered
 * to the next process, which finds it stored or does it. One that had been shown is never delivered again, so the
 * tally finds any that is lost.
 */
export class Killings extends Processes {
  /** By id, the round's interactions that a kill left unanswered. */
  #cut = new Map();
  /** From a kill until all that it cut has been answered. New gestures wait, so no interaction is cut twice. */
  #whileDown;
  #repeats = [];
  #afterAnswer = () => {};

  /** Plays the round, with a kill after each of the given numbers of answers, for as long as it lasts. */
  async killDuring(round, gaps) {
    this.round = round;
    this.#cut.clear();
    let [kills, answers] = [0, 0];
    this.#afterAnswer = () => {
      if (this.#whileDown || kills === gaps.length || ++answers < gaps[kills]) return;
      [kills, answers] = [kills + 1, 0];
      this.#whileDown = this.#restart();
    };
    await round.play();
    this.#afterAnswer = () => {};
    await this.#whileDown;
    return { kills, unanswered: this.#cut.size };
  }

  /** Counts the unanswered commands that had been committed before their kill. A press cannot be told by its key. */
  async lookUpTheCut(db) {
    const here = sql`guild_id = ${this.round.server.id}`;
    const stored = await rowsOf(db, sql`select key, at from simulation.operations where ${here}`);
    const erased = await rowsOf(db, sql`select key from simulation.erased where ${here} and kind = 'trade'`);
    this.#tellOfTrades(new Set(erased.map(({ key }) => key)));
    const committed = stored.filter(({ key, at }) => new Date(at) <= this.#cut.get(key.split(':')[1])?.killedAt);
    return { 'of them commands already committed': committed.length };
  }

  /** An erasure takes the offer away, so an acceptance that it follows cannot be answered again. Its terms were shown. */
  #tellOfTrades(keys) {
    for (const { gesture } of this.#cut.values()) {
      const values = gesture.customId && decodeCustomId(gesture.customId).values;
      if (!values || !keys.has(`trade:${values[0]}:${values[1]}`)) continue;
      const sides = gesture.message.embeds.slice(0, 2);
      this.round.tally.read({ offerId: values[0] }, [...sides, { description: 'Trade complete' }]);
    }
  }

  async answer(guild, person, gesture) {
    while (this.#whileDown) await this.#whileDown;
    let exchange = this.discord.perform(guild, person, gesture);
    if (!(await this.ending(exchange)) && !this.round.told.has(exchange.id)) {
      this.#cut.set(exchange.id, { gesture, killedAt: this.killedAt });
      exchange = this.discord.repeat(exchange);
      this.#repeats.push(this.ending(exchange));
      await this.#repeats.at(-1);
    }
    this.#afterAnswer();
    return exchange;
  }

  async settled() {
    while (this.#whileDown) await this.#whileDown;
    return super.settled();
  }

  async runDueTasks() {
    while (this.#whileDown) await this.#whileDown;
    return super.runDueTasks();
  }

  async #restart() {
    this.killedAt = this.now;
    const tellTheCut = await this.kill();
    this.now = new Date(this.now.getTime() + 1);
    await this.start();
    tellTheCut();
    await setImmediate();
    await Promise.all(this.#repeats.splice(0));
    this.#whileDown = undefined;
  }
}
