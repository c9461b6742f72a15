/** Runs the tasks of each key one at a time, and keeps nothing for a key that is idle. */
export class Queues {
  /** When each key's latest task ends. It holds no result, which the map's discarded tables would keep alive. */
  readonly #ends = new Map<string, Promise<void>>();

  /** Waits for its turn under every key. Keys are taken in sorted order, so no two tasks can wait for each other. */
  runAcross<T>(keys: readonly string[], task: () => Promise<T>): Promise<T> {
    const [first, ...rest] = keys.toSorted();
    return first === undefined ? task() : this.run(first, () => this.runAcross(rest, task));
  }

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const running = this.#ends.get(key)?.then(task) ?? task();
    const forget = (): void => {
      if (this.#ends.get(key) === ended) this.#ends.delete(key);
    };
    const ended = running.then(forget, forget);
    this.#ends.set(key, ended);
    return running;
  }
}
