import { cachedFor } from '../../kernel/lazy.ts';
import { belowBig } from '../../kernel/random/integers.ts';
import type { Stream } from '../../kernel/random/stream.ts';
import type { Prize } from './table.ts';

/** Whether the player has ever held the thing with this id. */
export type HasHeld = (id: string) => boolean;

/** What a player has held, kept up as a run of draws goes on, so that picks can go to the rest. */
export class Finds {
  readonly #hadHeld: HasHeld;
  readonly #drawn = new Set<string>();
  readonly #inOrder: string[] = [];
  readonly #pools = new Map<readonly Prize[], { readonly left: PrizesLeft; caughtUp: number }>();

  constructor(hadHeld: HasHeld) {
    this.#hadHeld = hadHeld;
  }

  add(id: string): void {
    if (this.#drawn.has(id)) return;
    this.#drawn.add(id);
    this.#inOrder.push(id);
  }

  /** The index of a prize that was never held, by weight. `undefined` when there is none. */
  pickNew(prizes: readonly Prize[], stream: Stream): number | undefined {
    const pool = this.#pools.get(prizes) ?? { left: new PrizesLeft(prizes, this.#hadHeld), caughtUp: 0 };
    this.#pools.set(prizes, pool);
    while (pool.caughtUp < this.#inOrder.length) pool.left.remove(this.#inOrder[pool.caughtUp++] as string);
    return pool.left.pick(stream);
  }
}

const indexesOf = cachedFor((prizes: readonly Prize[]) => new Map(prizes.map(({ id }, index) => [id, index])));

/** Picks as `weightedPicker` would among those left. A Fenwick tree, as one opening may use up 50,000 of them. */
class PrizesLeft {
  readonly #prizes: readonly Prize[];
  readonly #weights: bigint[];
  /** Node n, from 1, holds the sum of the `n & -n` weights that end with the nth. */
  readonly #sums: bigint[];
  #total = 0n;
  #count = 0;

  constructor(prizes: readonly Prize[], hasHeld: HasHeld) {
    this.#prizes = prizes;
    this.#weights = prizes.map(({ id, weight }) => (hasHeld(id) ? 0n : weight));
    const sums = [0n, ...this.#weights];
    for (const [index, weight] of this.#weights.entries()) {
      const [node, parent] = [index + 1, index + 1 + ((index + 1) & -(index + 1))];
      if (parent < sums.length) sums[parent] = (sums[parent] as bigint) + (sums[node] as bigint);
      this.#total += weight;
      if (weight > 0n) this.#count++;
    }
    this.#sums = sums;
  }

  remove(id: string): void {
    const index = indexesOf(this.#prizes).get(id);
    const weight = index === undefined ? undefined : this.#weights[index];
    if (index === undefined || !weight) return;
    const sums = this.#sums;
    for (let node = index + 1; node < sums.length; node += node & -node) sums[node] = (sums[node] as bigint) - weight;
    this.#weights[index] = 0n;
    this.#total -= weight;
    this.#count--;
  }

  pick(stream: Stream): number | undefined {
    if (this.#count === 0) return undefined;
    let roll = this.#count === 1 ? 0n : belowBig(stream, this.#total);
    let passed = 0;
    for (let step = 2 ** (31 - Math.clz32(this.#weights.length)); step > 0; step >>= 1) {
      const sum = this.#sums[passed + step];
      if (sum === undefined || sum > roll) continue;
      roll -= sum;
      passed += step;
    }
    return passed;
  }
}
