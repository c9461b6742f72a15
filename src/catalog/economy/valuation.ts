import { type Amounts, addTo, type Good, type Offer, type Plan, ROUNDING, type Step } from './model.ts';

type Yield = Pick<Plan, 'proceeds' | 'verbs' | 'byChance'>;

interface Choice {
  readonly worth: number;
  readonly exit?: Step;
  /** How many steps lie between the good and money. */
  readonly depth: number;
}

/** Keeps a long chain of consumables off the call stack. */
const DEEPEST = 200;

/**
 * What every good is worth, given prices for a few. Money and the goods in `kept` are worth their price; any
 * other is worth its best exit. A good that leads back to itself has no such worth, so it is added to `kept`.
 */
export class Valuation {
  readonly #kept: Set<Good>;
  readonly #prices: ReadonlyMap<Good, number>;
  readonly #exitsOf: (good: Good) => readonly Step[];
  readonly #best = new Map<Good, Choice>();
  readonly #underWay = new Set<Good>();
  readonly #yields = new Map<Step, Yield>();

  constructor(
    kept: Set<Good>,
    prices: ReadonlyMap<Good, number>,
    exitsOf = (good: Good): readonly Step[] => good.exits,
  ) {
    this.#kept = kept;
    this.#prices = prices;
    this.#exitsOf = exitsOf;
  }

  worthOf(amounts: Iterable<readonly [Good, number]>): number {
    let sum = 0;
    for (const [good, amount] of amounts) sum += amount * this.#worth(good);
    return sum;
  }

  planFor(offer: Offer): Plan {
    this.worthOf(offer.step.gives);
    const outcome = this.#yieldOf(offer.step);
    return { ...offer, ...outcome, net: netOf(outcome, offer.cost) };
  }

  #isKept(good: Good): boolean {
    return good.isMoney === true || this.#kept.has(good);
  }

  #worth(good: Good): number {
    if (!this.#isKept(good) && !this.#best.has(good)) this.#chooseExit(good);
    if (this.#isKept(good)) return this.#prices.get(good) ?? (good.isMoney ? 1 : 0);
    return this.#best.get(good)?.worth ?? 0;
  }

  #chooseExit(good: Good): void {
    if (good.id !== undefined && (this.#underWay.has(good) || this.#underWay.size > DEEPEST)) {
      this.#kept.add(good);
      return;
    }
    this.#underWay.add(good);
    let best: Omit<Choice, 'depth'> = { worth: 0 };
    for (const exit of this.#exitsOf(good)) {
      const worth = this.worthOf(exit.gives);
      if (!best.exit || worth > best.worth) best = { worth, exit };
    }
    this.#underWay.delete(good);
    const depth = 1 + (best.exit?.gives ?? []).reduce((most, [each]) => Math.max(most, this.#depthOf(each)), 0);
    if (good.id !== undefined && depth > DEEPEST) this.#kept.add(good);
    this.#best.set(good, { worth: best.worth, exit: best.exit, depth });
  }

  #depthOf(good: Good): number {
    return this.#isKept(good) ? 0 : (this.#best.get(good)?.depth ?? 0);
  }

  #yieldOf(step: Step): Yield {
    const known = this.#yields.get(step);
    if (known) return known;
    const outcome = {
      proceeds: new Map<Good, number>(),
      verbs: new Set([step.verb]),
      byChance: step.byChance ?? false,
    };
    for (const [good, amount] of step.gives) {
      const exit = this.#best.get(good)?.exit;
      if (this.#isKept(good)) {
        addTo(outcome.proceeds, [[good, amount]], 1);
      } else if (exit) {
        const inner = this.#yieldOf(exit);
        addTo(outcome.proceeds, inner.proceeds, amount);
        for (const verb of inner.verbs) outcome.verbs.add(verb);
        outcome.byChance ||= inner.byChance;
      }
    }
    this.#yields.set(step, outcome);
    return outcome;
  }
}

/** With no chance in it the amounts are whole numbers, and one unit in 10^15 counts. */
function netOf({ proceeds, byChance }: Yield, cost: Amounts): Map<Good, number> {
  const net = new Map(proceeds);
  addTo(net, cost, -1);
  const noise = (good: Good): number => (byChance ? ROUNDING * (proceeds.get(good) ?? 0) : 0);
  return new Map([...net].filter(([good, amount]) => Math.abs(amount) > noise(good)));
}
