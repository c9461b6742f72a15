import type { Definitions } from '../model.ts';
import type { Report } from '../problem.ts';
import { Goods } from './goods.ts';
import { endlessOffers } from './offers.ts';
import { findLoops } from './search.ts';
import { loopProblem, TOO_INTRICATE } from './wording.ts';

/** Reports the ways to make money without end. The definitions must have compiled without a fault. */
export function checkProfit(definitions: Definitions, report: Report): void {
  const goods = new Goods(definitions);
  const loops = findLoops(endlessOffers(definitions, goods), goods.all);
  const problems = loops === 'too-intricate' ? [TOO_INTRICATE] : loops.map((loop) => loopProblem(loop, goods));
  for (const { path, message } of problems) report(path, message);
}
