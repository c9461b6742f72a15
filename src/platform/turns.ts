import { setImmediate } from 'node:timers/promises';
import { Semaphore } from 'async-mutex';
import { COSTLY } from '../kernel/steps.ts';
import { Queues } from './queues.ts';

/** Short enough that a player's action, which waits out a few slices, stays quick. */
const SLICE_MS = 10;

/**
 * Shares the process and the database among servers. Work that grows with a catalog, a holding or a history is cut
 * into pieces, and each piece takes a turn. A piece must not wait for another turn, or for Discord.
 */
export class Turns {
  readonly #servers = new Queues();
  readonly #jobs = new Queues();
  readonly #places: Semaphore;

  constructor(atOnce: number) {
    this.#places = new Semaphore(atOnce);
  }

  /** A server has one piece in line at a time, so however much it asks for, the others come round between. */
  take<T>(guildId: string, piece: () => T | Promise<T>): Promise<T> {
    return this.#servers.run(guildId, () => this.#places.runExclusive(() => setImmediate().then(piece)));
  }

  /** Runs pure work that yields wherever it may be paused. Work that ends within its first slice waits for nobody. */
  async inSlices<T>(guildId: string, steps: Iterator<unknown, T>): Promise<T> {
    let step = sliceOf(steps);
    while (!step.done) step = await this.take(guildId, () => sliceOf(steps));
    return step.value;
  }

  /** Passes the values on, and waits for a turn whenever making and using them has filled a slice. */
  async *paced<T>(guildId: string, values: AsyncIterable<T>): AsyncIterable<T> {
    let endsAtMs = performance.now() + SLICE_MS;
    for await (const value of values) {
      if (performance.now() >= endsAtMs) endsAtMs = await this.take(guildId, () => performance.now() + SLICE_MS);
      yield value;
    }
  }

  /** For a job that holds megabytes between its turns, as a file does. Side by side, a server's jobs would add up. */
  oneAtATime<T>(guildId: string, job: () => Promise<T>): Promise<T> {
    return this.#jobs.run(guildId, job);
  }
}

function sliceOf<T>(steps: Iterator<unknown, T>): IteratorResult<unknown, T> {
  const endsAtMs = performance.now() + SLICE_MS;
  let step = steps.next();
  while (!step.done && step.value !== COSTLY && performance.now() < endsAtMs) step = steps.next();
  return step;
}
