import { Mutex } from 'async-mutex';

/** Runs the tasks of each key one at a time, and keeps nothing for a key that is idle. */
export class Queues {
  readonly #mutexes = new Map<string, Mutex>();

  /** Waits for its turn under every key. Keys are taken in sorted order, so no two tasks can wait for each other. */
  async runAcross<T>(keys: readonly string[], task: () => Promise<T>): Promise<T> {
    const [first, ...rest] = keys.toSorted();
    return first === undefined ? task() : this.run(first, () => this.runAcross(rest, task));
  }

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
