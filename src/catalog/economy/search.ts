import { type Good, type Loop, type Offer, type Plan, ROUNDING } from './model.ts';
import { Program, profitOf } from './program.ts';
import { Valuation } from './valuation.ts';

const PLANS_PER_ROUND = 50;
/** The solver works on a dense table, and every round values the whole catalog. */
const MOST = { plans: 600, rounds: 60 };

/**
 * A catalog has too many offers to solve at once, but only a few matter. Each round puts prices on money, values
 * everything else at those prices, and adds the plans that gain most to the linear program. That gives a loop, or
 * new prices. When no plan gains, the prices prove that there is no loop.
 */
export function findLoops(offers: readonly Offer[], goods: Iterable<Good>): readonly Loop[] | 'too-intricate' {
  const kept = new Set<Good>();
  // Finds the things that lead back to themselves, which need no purchase to make a loop.
  new Valuation(kept, new Map()).worthOf([...goods].map((good) => [good, 1]));
  const plans = new Map<string, Plan>();
  let prices: ReadonlyMap<Good, number> | undefined = new Map();
  for (let round = 0; prices && round < MOST.rounds && plans.size < MOST.plans; round++) {
    const keptBefore = kept.size;
    const found = gainfulPlans([...offers, ...exitsOf(kept)], new Valuation(kept, prices), plans);
    if (found.size === 0 && kept.size === keptBefore) return [];
    const alone = [...found.values()].map((plan) => [{ plan, times: 1 }]).filter((loop) => profitOf(loop).size > 0);
    if (alone.length > 0) return alone;

    for (const [signature, plan] of found) {
      plans.set(signature, plan);
      for (const [good] of plan.cost) if (!good.isMoney) kept.add(good);
    }
    const program = new Program([...plans.values()]);
    prices = program.prices(0);
    const loop = prices ? undefined : program.loop();
    if (loop) return [loop];
    // An exchange that exactly breaks even leaves one price only, which rounding can miss.
    prices ??= program.prices(ROUNDING);
  }
  return 'too-intricate';
}

/** What a kept good can become is an offer like any other, priced in that good. */
function exitsOf(kept: ReadonlySet<Good>): Offer[] {
  return [...kept].flatMap((good) => good.exits.map((step): Offer => ({ cost: [[good, 1]], step })));
}

function gainfulPlans(
  offers: readonly Offer[],
  valuation: Valuation,
  known: ReadonlyMap<string, Plan>,
): Map<string, Plan> {
  const promising = offers
    .map((offer) => ({ offer, returned: valuation.worthOf(offer.step.gives) / valuation.worthOf(offer.cost) }))
    .filter(({ returned }) => returned > 1 - ROUNDING)
    .sort((a, b) => b.returned - a.returned || 0);
  const found = new Map<string, Plan>();
  for (const { offer } of promising) {
    const plan = valuation.planFor(offer);
    if (valuation.worthOf(plan.net) <= 0) continue;
    const signature = signatureOf(plan);
    if (!known.has(signature) && !found.has(signature)) found.set(signature, plan);
    if (found.size === PLANS_PER_ROUND) break;
  }
  return found;
}

/** The same for plans that exchange the same goods at the same rates. A plan with nothing to exchange goes by name. */
function signatureOf({ net, step }: Plan): string {
  const largest = Math.max(...[...net.values()].map(Math.abs));
  const rates = [...net].map(([good, amount]) => `${good.id} ${amount / largest}`).sort();
  return [...net.values()].some((amount) => amount < 0) ? rates.join() : `${step.verb} ${step.path.slice(0, 2)}`;
}
