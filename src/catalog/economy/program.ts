import { solve } from 'yalps';
import { addTo, type Good, type Loop, type Plan, ROUNDING } from './model.ts';

const SOLVER = { precision: 1e-11 };
const BALANCING_PASSES = 20;

/**
 * The linear program of some plans, and its dual. Either a mix of the plans makes money from nothing, or there
 * are prices for the goods at which none of them gains: never both.
 */
export class Program {
  readonly #plans: readonly Plan[];
  readonly #goodScales = new Map<Good, number>();
  readonly #planScales = new Map<Plan, number>();

  constructor(plans: readonly Plan[]) {
    this.#plans = plans;
    this.#balance();
  }

  /** Call it when there are no prices. `undefined` when that turns out to be a matter of rounding. */
  loop(): Loop | undefined {
    // Plans that are not needed for the lack of prices are left out, many at a time and then singly.
    let needed = this.#plans;
    for (let size = needed.length; size > 1; ) {
      size = Math.ceil(size / 2);
      for (let end = needed.length; end > 0; end -= size) {
        const fewer = [...needed.slice(0, Math.max(0, end - size)), ...needed.slice(end)];
        if (!new Program(fewer).prices(0)) needed = fewer;
      }
    }
    const loop = new Program(needed).#mixOfAll();
    return profitOf(loop).size > 0 ? loop : undefined;
  }

  /** How often to run each plan so that nothing is used up, and what is left over is money. */
  #mixOfAll(): Loop {
    const { variables } = solve<Plan, Plan | Good | 'runs' | 'profit'>(
      {
        direction: 'minimize',
        objective: 'runs',
        constraints: [
          ...[...this.#goodScales.keys()].map((good) => [good, { min: 0 }] as const),
          ...this.#plans.map((plan) => [plan, { min: 1 }] as const),
          ['profit', { min: 1 }],
        ],
        variables: this.#plans.map((plan) => {
          const profit = this.#scaledNet(plan, 0).reduce((sum, [good, amount]) => sum + (good.isMoney ? amount : 0), 0);
          return [plan, [...this.#scaledNet(plan, ROUNDING / 10), [plan, 1], ['runs', 1], ['profit', profit]]];
        }),
      },
      SOLVER,
    );
    return variables.map(([plan, runs]) => ({ plan, times: runs * (this.#planScales.get(plan) ?? 1) }));
  }

  /** Prices at which no plan gains more than `slack` of its proceeds, with all money worth something. */
  prices(slack: number): Map<Good, number> | undefined {
    const columns = new Map([...this.#goodScales.keys()].map((good) => [good, [] as [Plan | Good | 'sum', number][]]));
    for (const plan of this.#plans) {
      for (const [good, amount] of this.#scaledNet(plan, -slack)) columns.get(good)?.push([plan, amount]);
    }
    const money = [...columns.keys()].filter((good) => good.isMoney);
    const { status, variables } = solve<Good, Plan | Good | 'sum'>(
      {
        direction: 'minimize',
        objective: 'sum',
        constraints: [
          ...this.#plans.map((plan) => [plan, { max: 0 }] as const),
          ...money.map((good) => [good, { min: 1 }] as const),
        ],
        variables: [...columns].map(([good, column]) => [good, [...column, [good, 1], ['sum', 1]]]),
      },
      SOLVER,
    );
    if (status !== 'optimal') return undefined;
    const prices = new Map(variables.map(([good, price]) => [good, price * (this.#goodScales.get(good) ?? 1)]));
    return this.#plans.some((plan) => gainsAt(prices, plan, slack + ROUNDING)) ? undefined : prices;
  }

  /** `bonus` is the share by which gains are raised. */
  #scaledNet(plan: Plan, bonus: number): [Good, number][] {
    const planScale = this.#planScales.get(plan) ?? 1;
    return [...plan.net].map(([good, amount]) => [
      good,
      amount * (amount > 0 ? 1 + bonus : 1) * planScale * (this.#goodScales.get(good) ?? 1),
    ]);
  }

  /** Amounts run from 1 to 10^15 and the solver's tolerance is absolute, so units are chosen that bring them near 1. */
  #balance(): void {
    for (let pass = 0; pass < BALANCING_PASSES; pass++) {
      const byGood = new Map<Good, number[]>();
      for (const plan of this.#plans) {
        const scale = scaleFor([...plan.net].map(([good, amount]) => amount * (this.#goodScales.get(good) ?? 1)));
        this.#planScales.set(plan, scale);
        for (const [good, amount] of plan.net) {
          if (!byGood.has(good)) byGood.set(good, []);
          byGood.get(good)?.push(amount * scale);
        }
      }
      for (const [good, amounts] of byGood) this.#goodScales.set(good, scaleFor(amounts));
    }
  }
}

/** The solver's answers are checked against the plans themselves. */
function gainsAt(prices: ReadonlyMap<Good, number>, { net }: Plan, margin: number): boolean {
  const worths = [...net].map(([good, amount]) => amount * (prices.get(good) ?? 0));
  return worths.reduce((sum, worth) => sum + worth - margin * Math.abs(worth), 0) > 0;
}

/** Centres the amounts on 1. A power of two, so that scaling rounds nothing. */
function scaleFor(amounts: readonly number[]): number {
  const exponents = amounts.map((amount) => Math.log2(Math.abs(amount)));
  return 2 ** -Math.round((Math.min(...exponents) + Math.max(...exponents)) / 2);
}

/** The money that a loop makes, worked out from the plans themselves. Empty if it uses anything up. */
export function profitOf(loop: Loop): Map<Good, number> {
  const net = new Map<Good, number>();
  const turnover = new Map<Good, number>();
  for (const { plan, times } of loop) {
    addTo(net, plan.net, times);
    addTo(
      turnover,
      [...plan.net].map(([good, amount]) => [good, Math.abs(amount)]),
      times,
    );
  }
  const beyondRounding = [...net].filter(([good, amount]) => Math.abs(amount) > ROUNDING * (turnover.get(good) ?? 0));
  return new Map(
    beyondRounding.some(([, amount]) => amount < 0) ? [] : beyondRounding.filter(([good]) => good.isMoney),
  );
}
