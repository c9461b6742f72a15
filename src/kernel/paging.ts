export interface Page<T> {
  readonly entries: readonly T[];
  /** Counts from 0. */
  readonly number: number;
  readonly count: number;
}

/** A page past the end, as an old button may ask for, gives the last one. */
export function pageOf<T>(entries: readonly T[], wanted: number, size: number): Page<T> {
  const count = Math.max(1, Math.ceil(entries.length / size));
  const number = Math.min(wanted, count - 1);
  return { entries: entries.slice(number * size, (number + 1) * size), number, count };
}
