import { type Decimal, toNumber, ZERO } from '../../kernel/decimal.ts';
import type { Text } from '../../messages/text.ts';
import type { Catalog } from '../catalog.ts';
import { type Definitions, thingsOf } from '../model.ts';
import type { Problem, Report } from '../problem.ts';
import { type Discount, discountsOf } from './discounts.ts';
import { Goods } from './goods.ts';
import { say } from './messages.ts';
import { endlessOffers } from './offers.ts';
import { findLoops } from './search.ts';
import { loopProblem } from './wording.ts';

/** Reports the ways to make money without end. The definitions must have compiled without a fault. */
export function checkProfit(definitions: Definitions, report: Report): void {
  for (const { path, message, items } of problemsAt(definitions, largestDiscountIn(definitions)))
    report(path, message, undefined, items);
}

/** A retired thing keeps its perks, so its holders may find a loop in a catalog that has none for anyone else. */
export function retiredDiscountWarnings(catalog: Catalog, everOffered: readonly Discount[]): Text[] {
  const retired = everOffered.find(({ id }) => catalog.find(id) === undefined);
  if (!retired || toNumber(retired.percent) <= toNumber(largestDiscountIn(catalog.current))) return [];
  return problemsAt(catalog.current, retired.percent, retired.name)
    .slice(0, 1)
    .map(({ message }) => message);
}

export function largestDiscountIn(definitions: Definitions): Decimal {
  return discountsOf(thingsOf(definitions))[0]?.percent ?? ZERO;
}

function problemsAt(definitions: Definitions, discount: Decimal, retired?: string): Problem[] {
  const goods = new Goods(definitions);
  const loops = findLoops(endlessOffers(definitions, goods, discount), goods.all);
  if (loops !== 'too-intricate') return loops.map((loop) => loopProblem(loop, goods, retired));
  return [
    { path: [], message: retired === undefined ? say.tooIntricate() : say.tooIntricateWithRetired({ name: retired }) },
  ];
}
