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

  loop(): Loop | undefined {
    const goods = [...this.#goodScales.keys()];
    const { variables } = solve<Plan, Good | 'profit' | 'runs'>(
      {
        direction: 'maximize',
        objective: 'profit',
        constraints: [...goods.map((good) => [good, { min: 0 }] as const), ['runs', { max: 1 }]],
        variables: this.#plans.map((plan) => {
          const net = this.#scaledNet(plan);
          const profit = net.reduce((sum, [good, amount]) => sum + (good.isMoney ? amount : 0), 0);
          return [plan, [...net, ['profit', profit], ['runs', 1]]];
        }),
      },
      SOLVER,
    );
    const loop = variables.map(([plan, runs]) => ({ plan, times: runs * (this.#planScales.get(plan) ?? 1) }));
    return profitOf(loop).size > 0 ? loop : undefined;
  }

  /** Prices at which no plan gains more than `slack` of its proceeds, with all money worth something. */
  prices(slack: number): Map<Good, number> | undefined {
    const columns = new Map([...this.#goodScales.keys()].map((good) => [good, [] as [Plan | Good | 'sum', number][]]));
    for (const plan of this.#plans) {
      for (const [good, amount] of this.#scaledNet(plan)) {
        columns.get(good)?.push([plan, amount > 0 ? amount * (1 - slack) : amount]);
      }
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
    return new Map(variables.map(([good, price]) => [good, price * (this.#goodScales.get(good) ?? 1)]));
  }

  #scaledNet(plan: Plan): [Good, number][] {
    const planScale = this.#planScales.get(plan) ?? 1;
    return [...plan.net].map(([good, amount]) => [good, amount * planScale * (this.#goodScales.get(good) ?? 1)]);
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
