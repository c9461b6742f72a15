import type { Bundle } from '../kernel/bundle.ts';
import { cachedFor } from '../kernel/lazy.ts';
import type { Catalog } from './catalog.ts';
import { fileUnder } from './compile/item-index.ts';

/** The ids of boxes, and of all that can be turned into a box or a game by buying, crafting, paying and using. */
const stepsToChance = cachedFor(({ current, things }: Catalog): ReadonlySet<string> => {
  const paidBy = new Map<string, string[]>();
  const link = (from: readonly string[], to: readonly string[]): void => {
    for (const gained of to) for (const spent of from) fileUnder(paidBy, gained, spent);
  };
  for (const thing of things) {
    if ('prices' in thing) for (const { cost } of thing.prices) link(cost.ids, [thing.id]);
    if (thing.kind === 'item' && thing.craft && !thing.retired) link(thing.craft.ids, [thing.id]);
    if (thing.kind === 'item' && thing.use) link([thing.id], thing.use.give.ids);
  }
  for (const { prices, give } of current.packs) for (const { cost } of prices) link(cost.ids, give.ids);
  const steps = new Set([
    ...things.filter(({ kind }) => kind === 'box').map(({ id }) => id),
    ...current.deals.flatMap(({ fee }) => fee.ids),
  ]);
  for (const id of steps) for (const earlier of paidBy.get(id) ?? []) steps.add(earlier);
  return steps;
});

/** Whether to pay `cost` for this thing is a step towards a box or a game. Getting the same money back is none. */
export function leadsToChance(catalog: Catalog, id: string, cost: Bundle): boolean {
  const thing = catalog.get(id);
  const isStep = (each: string): boolean => cost.get(each) === 0 && stepsToChance(catalog).has(each);
  if (thing.kind !== 'item') return thing.kind === 'box' || isStep(id);
  const becomes = [...(thing.use?.give.ids ?? []), ...(thing.sell?.ids ?? [])];
  const givesOnlyItsPrice =
    thing.use?.give.isEmpty === false && cost.ids.length > 0 && thing.use.give.ids.every((each) => cost.get(each) > 0);
  return becomes.some(isStep) || (isStep(id) && !givesOnlyItsPrice);
}
