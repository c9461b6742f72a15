import { Mutex } from 'async-mutex';

/** Runs the tasks of each key one at a time, and keeps nothing for a key that is idle. */
export class Queues {
  readonly #mutexes = new Map<string, Mutex>();

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const mutex = this.#mutexes.get(key) ?? new Mutex();
    this.#mutexes.set(key, mutex);
    try {
      return await mutex.runExclusive(task);
    } finally {
      if (!mutex.isLocked()) this.#mutexes.delete(key);
    }
  }
}
