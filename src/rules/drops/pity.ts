import type { Decimal } from '../../kernel/decimal.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import type { Stream } from '../../kernel/random/stream.ts';
import { totalWeight, weightedPicker } from '../../kernel/random/weighted.ts';
import type { DropTable, PityRule } from './table.ts';

/** A player's pity and guarantee counters by name. One that is absent is 0. */
export type Counters = Map<string, number>;

/** The tiers' weights for one draw. */
export interface Weighting {
  readonly weights: readonly bigint[];
  /** Gives the index of a tier. */
  readonly pick: (stream: Stream) => number;
}

const CERTAIN = Number.POSITIVE_INFINITY;
const MOST_CACHED_WEIGHTINGS = 5_000;

/** How many soft steps a rule adds to the draw that follows `misses` misses. Infinite once it is certain. */
export function stepsAfter({ hard, soft }: PityRule, misses: number): number {
  const n = misses + 1;
  // Past `hard` too: a reseed can lower it below a player's counter.
  if (hard !== undefined && n >= hard) return CERTAIN;
  return soft && n >= soft.from ? n - soft.from + 1 : 0;
}

export function tierOf({ tiers }: DropTable, rule: PityRule): number {
  return tiers.findIndex((tier) => tier.rarity === rule.rarity);
}

/** 100%, in the units of this percentage's `digits`. */
export function wholeOf(percent: Decimal): bigint {
  return 100n * 10n ** BigInt(percent.places);
}

export const weigherOf: (table: DropTable) => (counters: Counters) => Weighting = cachedFor((table) => {
  const base = weightingOf(table.tiers.map((tier) => tier.weight));
  if (table.pity.length === 0) return () => base;
  const known = new Map<string, Weighting>();
  return (counters) => {
    const stepsOf = (rule: PityRule): number => stepsAfter(rule, counters.get(rule.counter) ?? 0);
    if (table.pity.every((rule) => stepsOf(rule) === 0)) return base;
    const steps = table.pity.map(stepsOf);
    if (known.size > MOST_CACHED_WEIGHTINGS) known.clear();
    const key = steps.join();
    const weighting = known.get(key) ?? weightingOf(raisedWeights(table, steps));
    known.set(key, weighting);
    return weighting;
  };
});

function weightingOf(weights: readonly bigint[]): Weighting {
  return { weights, pick: weightedPicker(weights) };
}

function raisedWeights(table: DropTable, steps: readonly number[]): bigint[] {
  const base = table.tiers.map((tier) => tier.weight);
  const total = totalWeight(base);
  const raised = table.pity.reduce((weights, rule, index) => {
    const count = steps[index] ?? 0;
    const tier = tierOf(table, rule);
    if (count === 0) return weights;
    if (count === CERTAIN || !rule.soft) return raise(weights, tier, 1n, 1n);
    const whole = wholeOf(rule.soft.step);
    const target = totalWeight(base.slice(tier)) * whole + rule.soft.step.digits * BigInt(count) * total;
    return target < total * whole ? raise(weights, tier, target, total * whole) : raise(weights, tier, 1n, 1n);
  }, base);
  return lowestTerms(raised);
}

/** Brings `tier` and the rarer ones up to `part` in `whole`. The rarer keep their chances; the commoner shrink. */
function raise(weights: bigint[], tier: number, part: bigint, whole: bigint): bigint[] {
  const total = totalWeight(weights);
  const commoner = totalWeight(weights.slice(0, tier));
  if (part * total <= whole * (total - commoner)) return weights;
  const rarer = totalWeight(weights.slice(tier + 1));
  return lowestTerms(
    weights.map((weight, index) => {
      if (index < tier) return weight * (whole - part) * total;
      return commoner * (index > tier ? weight * whole : part * total - rarer * whole);
    }),
  );
}

export function lowestTerms(weights: readonly bigint[]): bigint[] {
  const divisor = weights.reduce(greatestCommonDivisor);
  return weights.map((weight) => weight / divisor);
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b > 0n) [a, b] = [b, a % b];
  return a;
}
