import type { Stream } from './stream.ts';

export const WORD_RANGE = 2 ** 32;

/** An unbiased integer in [0, bound), for a bound of at most 2^32. */
export function below(stream: Stream, bound: number): number {
  // Words past the last whole multiple of the bound would favour small results.
  const limit = WORD_RANGE - (WORD_RANGE % bound);
  for (;;) {
    const word = stream.word();
    if (word < limit) return word % bound;
  }
}

/** The same for any bound, joining as few words as reach it. Where `below` applies, the two agree. */
export function belowBig(stream: Stream, bound: bigint): bigint {
  for (;;) {
    let value = 0n;
    let range = 1n;
    do {
      value = (value << 32n) | BigInt(stream.word());
      range <<= 32n;
    } while (range < bound);
    if (value < range - (range % bound)) return value % bound;
  }
}
