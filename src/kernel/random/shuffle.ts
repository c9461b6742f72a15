import { below } from './integers.ts';
import type { Stream } from './stream.ts';

/** Fisher and Yates, from the last place down. Every order is equally likely. */
export function shuffled<T>(stream: Stream, values: readonly T[]): T[] {
  const order = [...values];
  for (let place = order.length - 1; place > 0; place--) {
    const other = below(stream, place + 1);
    [order[place], order[other]] = [order[other] as T, order[place] as T];
  }
  return order;
}
