/** Yielded before a step that may fill a slice by itself, so that it waits for a turn of its own. */
export const COSTLY: unique symbol = Symbol('costly');

/** Pure work that yields wherever it may be paused. */
export type Steps<T> = Generator<typeof COSTLY | undefined, T>;

/** Runs it to its end, where nobody else is waiting: on a thread, or on the command line. */
export function withoutPause<T>(steps: Steps<T>): T {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

const BATCH = 500;

/** Visits each entry of a list that may be as long as a catalog. */
export function* forEachInSteps<T>(list: readonly T[], visit: (entry: T, index: number) => unknown): Steps<void> {
  for (const [index, entry] of list.entries()) {
    visit(entry, index);
    if ((index + 1) % BATCH === 0) yield;
  }
}
