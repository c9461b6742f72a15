import type { Decimal } from '../../kernel/decimal.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { belowBig } from '../../kernel/random/integers.ts';
import type { Stream } from '../../kernel/random/stream.ts';
import { sharesOf, weightedPicker } from '../../kernel/random/weighted.ts';
import { add } from '../../kernel/tally.ts';
import type { Finds } from './new-first.ts';
import { type Counters, tierOf, type Weighting, weigherOf, wholeOf } from './pity.ts';
import { type Drop, type DropTable, type Featured, type Prize, splitFeatured, type Tier } from './table.ts';

export interface Drawn extends Drop {
  readonly rarity: string | undefined;
}

/** Picks within a tier, and gives the number of an outcome. */
type Picker = (stream: Stream, counters: Counters, finds: Finds | undefined) => number;

/** A table with its outcomes numbered, so that a draw is counted without touching an object or hashing a key. */
interface Layout {
  /** `undefined` is a draw that gives nothing. */
  readonly outcomes: readonly (Drawn | undefined)[];
  /** For each tier. Absent when each tier is one outcome, and so has that outcome's number. */
  readonly pickers: readonly Picker[] | undefined;
  readonly weigh: (counters: Counters) => Weighting;
  readonly rules: readonly { readonly counter: string; readonly tier: number }[];
}

/** A run of draws from one table. It moves the counters on, and keeps count of what comes out. */
export class Drawing {
  readonly #table: DropTable;
  readonly #layout: Layout;
  readonly #counters: Counters;
  readonly #finds: Finds | undefined;
  readonly #hits: Float64Array;
  /** The outcomes with a hit, in the order of their first. */
  readonly #reached: number[] = [];
  /** Draws made with each weighting, but for the latest few, which all had `#weighting`. */
  readonly #uses = new Map<Weighting, number>();
  #weighting: Weighting;
  #latestUses = 0;

  /** With `finds`, what has never been held comes first within its tier. */
  constructor(table: DropTable, counters: Counters, finds?: Finds) {
    this.#finds = finds;
    this.#table = table;
    this.#layout = layoutOf(table);
    this.#counters = counters;
    this.#hits = new Float64Array(this.#layout.outcomes.length);
    this.#weighting = this.#layout.weigh(counters);
  }

  /** `undefined` when nothing drops. */
  draw(stream: Stream): Drawn | undefined {
    const { outcomes, pickers, rules } = this.#layout;
    const tier = this.#weighting.pick(stream);
    this.#latestUses++;
    if (rules.length > 0) this.#countPity(tier);
    const outcome = pickers ? (pickers[tier] as Picker)(stream, this.#counters, this.#finds) : tier;
    if ((this.#hits[outcome] as number)++ === 0) this.#reach(outcome);
    return outcomes[outcome];
  }

  /** Each outcome that has come up, and how often. */
  get hits(): [drop: Drawn | undefined, times: number][] {
    return this.#reached.map((outcome) => [this.#layout.outcomes[outcome], this.#hits[outcome] as number]);
  }

  /** The sum of each rarity's chances over the draws so far, pity included. */
  get expected(): Map<string, number> {
    return this.#chancesOver([...this.#uses, [this.#weighting, this.#latestUses]]);
  }

  /** Each rarity's chance in the next draw. */
  get nextChances(): Map<string, number> {
    return this.#chancesOver([[this.#weighting, 1]]);
  }

  #chancesOver(uses: readonly (readonly [Weighting, times: number])[]): Map<string, number> {
    const chances = new Map<string, number>();
    for (const [weighting, times] of uses) {
      for (const [index, share] of sharesIn(weighting).entries()) {
        const rarity = this.#table.tiers[index]?.rarity;
        if (rarity !== undefined) add(chances, rarity, share * times);
      }
    }
    return chances;
  }

  #reach(outcome: number): void {
    const drop = this.#layout.outcomes[outcome];
    if (drop) this.#finds?.add(drop.id);
    this.#reached.push(outcome);
  }

  #countPity(picked: number): void {
    const counters = this.#counters;
    for (const { counter, tier } of this.#layout.rules)
      counters.set(counter, picked >= tier ? 0 : (counters.get(counter) ?? 0) + 1);
    const next = this.#layout.weigh(counters);
    if (next === this.#weighting) return;
    add(this.#uses, this.#weighting, this.#latestUses);
    this.#weighting = next;
    this.#latestUses = 0;
  }
}

const sharesIn = cachedFor(({ weights }: Weighting) => sharesOf(weights));

const layoutOf = cachedFor((table: DropTable): Layout => {
  const outcomes: (Drawn | undefined)[] = [];
  const numbered = (prizes: readonly Prize[], { rarity }: Tier): Picker => {
    const first = outcomes.length;
    for (const { id, amount } of prizes) outcomes.push({ id, amount, rarity });
    if (prizes.length === 0) outcomes.push(undefined);
    if (prizes.length <= 1) return () => first;
    const pick = weightedPicker(prizes.map((prize) => prize.weight));
    return (stream, _counters, finds) => first + (finds?.pickNew(prizes, stream) ?? pick(stream));
  };
  const pickers = table.tiers.map((tier) => {
    if (!tier.featured) return numbered(tier.prizes, tier);
    const [featured, others] = splitFeatured(tier);
    return featuredPicker(tier.featured, numbered(featured, tier), numbered(others, tier));
  });
  return {
    outcomes,
    pickers: outcomes.length > pickers.length ? pickers : undefined,
    weigh: weigherOf(table),
    rules: table.pity.map((rule) => ({ counter: rule.counter, tier: tierOf(table, rule) })),
  };
});

function featuredPicker({ percent, guarantee }: Featured, featured: Picker, others: Picker): Picker {
  return (stream, counters, finds) => {
    const isOwed = guarantee !== undefined && Boolean(counters.get(guarantee));
    const isFeatured = isOwed || comesUp(percent, stream);
    if (guarantee !== undefined) counters.set(guarantee, isFeatured ? 0 : 1);
    return (isFeatured ? featured : others)(stream, counters, finds);
  };
}

/** Rolls for something that happens this percent of the time. */
export function comesUp(percent: Decimal, stream: Stream): boolean {
  return belowBig(stream, wholeOf(percent)) < percent.digits;
}
