import { below, belowBig, WORD_RANGE } from './integers.ts';
import type { Stream } from './stream.ts';

export interface Weighted {
  readonly weight: bigint;
}

export function totalWeight(entries: readonly Weighted[]): bigint {
  return entries.reduce((sum, entry) => sum + entry.weight, 0n);
}

/** Lays the weights end to end, rolls below their total, and returns the entry that the roll lands on. */
export function weightedPicker<T extends Weighted>(entries: readonly T[]): (stream: Stream) => T {
  let total = 0n;
  const ends = entries.map((entry) => {
    total += entry.weight;
    return total;
  });
  if (total === 0n) throw new RangeError('There is nothing to pick from');
  if (total > WORD_RANGE) return (stream) => entries[firstAbove(ends, belowBig(stream, total))] as T;

  const smallEnds = ends.map(Number);
  const smallTotal = Number(total);
  return (stream) => entries[firstAbove(smallEnds, below(stream, smallTotal))] as T;
}

function firstAbove<N extends number | bigint>(ascending: readonly N[], roll: N): number {
  let low = 0;
  let high = ascending.length - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] as N) > roll) high = middle;
    else low = middle + 1;
  }
  return low;
}
