/** Runs the tasks of each key one at a time, and keeps nothing for a key that is idle. */
export class Queues {
  /** The task that each key's next one must wait for. */
  readonly #latest = new Map<string, Promise<unknown>>();

  /** Waits for its turn under every key. Keys are taken in sorted order, so no two tasks can wait for each other. */
  async runAcross<T>(keys: readonly string[], task: () => Promise<T>): Promise<T> {
    const [first, ...rest] = keys.toSorted();
    return first === undefined ? task() : this.run(first, () => this.runAcross(rest, task));
  }

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const running = (this.#latest.get(key) ?? Promise.resolve()).then(task, task);
    this.#latest.set(key, running);
    try {
      return await running;
    } finally {
      if (this.#latest.get(key) === running) this.#latest.delete(key);
    }
  }
}
