import { toNumber } from '../../kernel/decimal.ts';
import { sharesOf } from '../../kernel/random/weighted.ts';
import { type Steps, withoutPause } from '../../kernel/steps.ts';
import { stepsAfter, tierOf } from './pity.ts';
import type { DropTable, PityRule } from './table.ts';

// A drop of the rarest rule's rarity zeroes every counter, so play is a series of like cycles. A tier's long-run
// chance is its expected drops in one cycle over the cycle's expected length. Nothing is sampled.

/** A wait this unlikely changes no digit of a double. */
const NEGLIGIBLE = 1e-20;
const STATES_PER_STEP = 10_000;

interface Level {
  readonly rule: PityRule;
  readonly tier: number;
  /** The base chance of a tier commoner than the rule's. */
  readonly baseMiss: number;
  /** Soft pity's step, as a fraction of 1. */
  readonly step: number;
  /** How many values its counter can take. */
  readonly span: number;
}

/** The rules, rarest first, but for any that would start only after a negligible wait. */
function levelsOf(table: DropTable, base: readonly number[]): Level[] {
  let span = Number.POSITIVE_INFINITY;
  return table.pity.flatMap((rule) => {
    const { hard = Number.POSITIVE_INFINITY, soft } = rule;
    const tier = tierOf(table, rule);
    const baseMiss = sum(base.slice(0, tier));
    const step = soft ? toNumber(soft.step) / 100 : 0;
    const baseHit = Math.min(1, sum(base.slice(tier)));
    const unlikely = 1 + Math.ceil(Math.abs(Math.log(NEGLIGIBLE) / Math.log1p(-baseHit)));
    if (baseMiss === 0 || unlikely < Math.min(hard, soft?.from ?? hard)) return [];
    // After k soft steps, the chance of still waiting is below exp(-step k² / 2).
    const softSteps = Math.min(baseMiss / step, Math.sqrt((-2 * Math.log(NEGLIGIBLE)) / step));
    span = Math.min(span, hard, unlikely, soft ? soft.from + Math.ceil(softSteps) : hard);
    return { rule, tier, baseMiss, step, span };
  });
}

/** The work that `longRunShares` takes. */
export function pityStateCount(table: DropTable): number {
  return levelsOf(table, baseShares(table)).reduce((count, { span }) => count * span, 1);
}

/** Each tier's share of the draws of a player who opens this box for ever. */
export function longRunShares(table: DropTable): readonly number[] {
  return withoutPause(longRunSharesInSteps(table));
}

const known = new WeakMap<DropTable, readonly number[]>();

/** The same, in steps. They are taken once for a table, whichever way it is asked for. */
export function* longRunSharesInSteps(table: DropTable): Steps<readonly number[]> {
  const shares = known.get(table) ?? (yield* workOutShares(table));
  known.set(table, shares);
  return shares;
}

function* workOutShares(table: DropTable): Steps<number[]> {
  const base = baseShares(table);
  const levels = levelsOf(table, base);
  if (levels.length === 0) return base;
  const { draws, added, kept } = yield* expectedCycle(levels);
  // What a rule adds to its own tier, it takes from the commoner ones in proportion.
  const shares = [...base];
  for (const [index, { tier }] of levels.entries()) {
    shares[tier] = (shares[tier] as number) + (added[index] as number) / draws;
    for (let commoner = 0; commoner < tier; commoner++) {
      shares[commoner] = ((base[commoner] as number) * (kept[index] as number)) / draws;
    }
  }
  return shares;
}

/** Expected sums over the draws of one cycle. */
interface Cycle {
  draws: number;
  /** For each rule, the chance that it adds to its tier. */
  readonly added: Float64Array;
  /** For each rule, the part of their base chance that commoner tiers still have after it. */
  readonly kept: Float64Array;
}

function* expectedCycle(levels: readonly Level[]): Steps<Cycle> {
  // The other counters are the digits of a state's index. The rarest rule's is the time.
  const strides = levels.map((_level, index) => levels.slice(index + 1).reduce((size, { span }) => size * span, 1));
  const stateCount = strides[0] as number;
  const cycle: Cycle = { draws: 0, added: new Float64Array(levels.length), kept: new Float64Array(levels.length) };
  let [reached, next] = [new Float64Array(stateCount), new Float64Array(stateCount)];
  reached[0] = 1;
  const timesPerStep = Math.ceil(STATES_PER_STEP / stateCount);
  for (let time = 0; time < (levels[0] as Level).span; time++) {
    if (time % timesPerStep === 0) yield;
    for (let state = 0; state < stateCount; state++) {
      const chance = reached[state] as number;
      if (chance === 0) continue;
      reached[state] = 0;
      cycle.draws += chance;
      let kept = 1;
      let missedSoFar = 0;
      let following = 0;
      for (let index = 0; index < levels.length; index++) {
        const { rule, baseMiss, step, span } = levels[index] as Level;
        const stride = strides[index] as number;
        const misses = index === 0 ? time : Math.floor(state / stride) % span;
        const steps = stepsAfter(rule, misses);
        const allowed = Number.isFinite(steps) && misses + 1 < span ? Math.max(0, baseMiss - step * steps) : 0;
        const missed = Math.min(baseMiss * kept, allowed);
        cycle.added[index] = (cycle.added[index] as number) + chance * (baseMiss * kept - missed);
        if (index > 0) {
          next[following] = (next[following] as number) + chance * (missedSoFar - missed);
          following += (misses + 1) * stride;
        }
        kept = missed / baseMiss;
        cycle.kept[index] = (cycle.kept[index] as number) + chance * kept;
        missedSoFar = missed;
        if (missed === 0) break;
      }
      if (missedSoFar > 0) next[following] = (next[following] as number) + chance * missedSoFar;
    }
    [reached, next] = [next, reached];
  }
  return cycle;
}

export function baseShares({ tiers }: DropTable): number[] {
  return sharesOf(tiers.map((tier) => tier.weight));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
