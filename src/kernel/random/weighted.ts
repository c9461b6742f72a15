import { below, belowBig, WORD_RANGE } from './integers.ts';
import type { Stream } from './stream.ts';

export function totalWeight(weights: readonly bigint[]): bigint {
  return weights.reduce((sum, weight) => sum + weight, 0n);
}

/** Each weight as a fraction of their total. */
export function sharesOf(weights: readonly bigint[]): number[] {
  const total = totalWeight(weights);
  // Weights under several pity rules can outgrow a double.
  const excess = BigInt(Math.max(0, total.toString(16).length * 4 - 1_000));
  return weights.map((weight) => Number(weight >> excess) / Number(total >> excess));
}

/**
 * Lays the weights end to end, rolls below their total, and gives the index that the roll lands on. A single
 * weight needs no roll.
 */
export function weightedPicker(weights: readonly bigint[]): (stream: Stream) => number {
  let total = 0n;
  const ends = weights.map((weight) => {
    total += weight;
    return total;
  });
  if (total === 0n) throw new RangeError('There is nothing to pick from');
  if (weights.length === 1) return () => 0;
  if (total > WORD_RANGE) return (stream) => firstAbove(ends, belowBig(stream, total));
  return guidedPicker(Float64Array.from(ends, Number), Number(total));
}

/** Cuts the rolls into as many slices as there are weights and notes where each begins, so a search is a step or two. */
function guidedPicker(ends: Float64Array, total: number): (stream: Stream) => number {
  const slicesPerRoll = ends.length / total;
  const guide = new Uint32Array(ends.length + 1);
  for (let index = 0, slice = 0; index < ends.length; index++) {
    const lastSlice = Math.floor(((ends[index] as number) - 1) * slicesPerRoll);
    while (slice <= lastSlice) guide[slice++] = index;
  }
  return (stream) => {
    const roll = below(stream, total);
    let index = guide[Math.floor(roll * slicesPerRoll)] as number;
    while ((ends[index] as number) <= roll) index++;
    return index;
  };
}

function firstAbove(ascending: readonly bigint[], roll: bigint): number {
  let low = 0;
  let high = ascending.length - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] as bigint) > roll) high = middle;
    else low = middle + 1;
  }
  return low;
}
