import { LIMITS } from '../../kernel/limits.ts';
import { everySlot } from '../../rules/drops/recipe.ts';
import { say } from '../messages.ts';
import type { Definitions } from '../model.ts';
import type { Report } from '../problem.ts';

export function checkBoxSizes({ boxes, items }: Definitions, report: Report): void {
  for (const [index, box] of boxes.entries()) {
    const slots = everySlot(box);
    // Counting takes a look at every item, and most boxes could not reach the limit with all of them.
    if (slots.length === 1 || slots.length * items.length <= LIMITS.prizesPerBox) continue;
    if (slots.reduce((count, slot) => count + slot.prizeCount(), 0) > LIMITS.prizesPerBox) {
      report(['boxes', index, 'contents'], say.tooManyPrizes({ limit: LIMITS.prizesPerBox }));
    }
  }
}
