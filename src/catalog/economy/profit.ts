import { type Decimal, toNumber, ZERO } from '../../kernel/decimal.ts';
import type { Catalog } from '../catalog.ts';
import { type Definitions, thingsOf } from '../model.ts';
import type { Problem, Report } from '../problem.ts';
import { type Discount, discountsOf } from './discounts.ts';
import { Goods } from './goods.ts';
import { endlessOffers } from './offers.ts';
import { findLoops } from './search.ts';
import { loopProblem, TOO_INTRICATE } from './wording.ts';

/** Reports the ways to make money without end. The definitions must have compiled without a fault. */
export function checkProfit(definitions: Definitions, report: Report): void {
  for (const { path, message } of problemsAt(definitions, largestDiscountIn(definitions))) report(path, message);
}

/** A retired thing keeps its perks, so its holders may find a loop in a catalog that has none for anyone else. */
export function retiredDiscountWarnings(catalog: Catalog, everOffered: readonly Discount[]): string[] {
  const retired = everOffered.find(({ id }) => catalog.find(id) === undefined);
  if (!retired || toNumber(retired.percent) <= toNumber(largestDiscountIn(catalog.current))) return [];
  return problemsAt(catalog.current, retired.percent)
    .slice(0, 1)
    .map(({ message }) => `${retired.name} is retired, but its holders keep its discount. With it, ${message}`);
}

function largestDiscountIn(definitions: Definitions): Decimal {
  return discountsOf(thingsOf(definitions))[0]?.percent ?? ZERO;
}

function problemsAt(definitions: Definitions, discount: Decimal): Problem[] {
  const goods = new Goods(definitions);
  const loops = findLoops(endlessOffers(definitions, goods, discount), goods.all);
  return loops === 'too-intricate' ? [TOO_INTRICATE] : loops.map((loop) => loopProblem(loop, goods));
}
