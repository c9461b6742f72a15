import { ZERO } from '../../kernel/decimal.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { perBox } from '../../rules/drops/box-odds.ts';
import { drawsOf, type Slotted } from '../../rules/drops/recipe.ts';
import type { BoxEntry } from '../format.ts';
import { say } from '../messages.ts';
import type { Box, Slot } from '../model.ts';
import type { Path } from '../problem.ts';
import { type WrittenSlot, writtenSlots } from '../written-slots.ts';
import type { ItemIndex } from './item-index.ts';
import { decimalOr, held, sold } from './parts.ts';
import { counterNamer } from './pity.ts';
import type { Scope } from './scope.ts';
import { compileSlot } from './slot.ts';

export function compileBox(entry: BoxEntry, path: Path, scope: Scope, items: ItemIndex): Box {
  const written = writtenSlots(entry);
  checkKeys(entry, written, path, scope);
  const nameCounter = counterNamer(entry.id);
  const compiled = (areSpecial: boolean): Slot[] =>
    written
      .filter(({ isSpecial }) => isSpecial === areSpecial)
      .map((slot) => compileSlot(slot, { path: [...path, ...slot.path], scope, items, nameCounter }));
  const slots = compiled(false) as [Slot, ...Slot[]];
  const special = entry.contents &&
    entry.special && {
      name: entry.special.name,
      percent: decimalOr(entry.special.chance, ZERO),
      slots: compiled(true),
    };
  checkDraws(slots, [...path, 'contents'], scope);
  checkDraws(special?.slots ?? [], [...path, 'special', 'contents'], scope);
  return {
    kind: 'box',
    ...held(entry),
    ...sold(entry, path, scope),
    rarity: entry.rarity === undefined ? undefined : scope.rarity(entry.rarity, [...path, 'rarity']),
    draws: drawsOf(slots),
    payToOpen: entry.payToOpen ?? false,
    drawnBy: entry.contents ? 'contents' : slots[0].drawnBy,
    slots,
    special,
    newFirst: entry.newFirst ?? false,
    bonus: scope.bundle(entry.bonus, [...path, 'bonus']),
    chanceOf: entry.contents ? (id) => chanceInBox({ slots, special }, id) : slots[0].chanceOf,
  };
}

function chanceInBox(box: Slotted<Slot>, id: string): number | undefined {
  const chances = perBox(box, (slot) => {
    const chance = slot.chanceOf(id);
    return chance === undefined ? [] : [[id, chance]];
  });
  return chances.get(id)?.atLeastOne;
}

/** The keys that make sense only beside others. */
function checkKeys(entry: BoxEntry, written: readonly WrittenSlot[], path: Path, { report }: Scope): void {
  const given = (['odds', 'prizes', 'thresholds', 'contents'] as const).filter((key) => entry[key] !== undefined);
  if (given.length !== 1) report(path, say.needsOneTable());
  if (entry.payToOpen && !entry.price) report([...path, 'payToOpen'], say.needsPrice(), ['price']);
  if (entry.special && !entry.contents) report([...path, 'special'], say.needsContents(), ['contents']);
  const hasOdds = written.some((slot) => slot.entry.odds);
  const forOdds = entry.contents ? (['tags', 'anyTags'] as const) : (['tags', 'anyTags', 'pity', 'featured'] as const);
  for (const key of [...forOdds, ...(entry.thresholds ? [] : (['newFirst'] as const))]) {
    if (!entry[key] || hasOdds) continue;
    report([...path, key], entry.contents ? say.needsSlotWithOdds() : say.needsOdds(), [
      'odds',
      'contents',
      'thresholds',
    ]);
  }
  if (!entry.contents) return;
  for (const key of ['draws', 'pity', 'featured'] as const) if (entry[key]) report([...path, key], say.belongsInSlot());
  for (const slot of written) checkSlotKeys(slot, [...path, ...slot.path], report);
}

function checkSlotKeys({ entry, isSpecial }: WrittenSlot, path: Path, report: Scope['report']): void {
  if (Boolean(entry.odds) === Boolean(entry.prizes)) report(path, say.slotNeedsOneTable());
  for (const key of ['tags', 'anyTags', 'pity', 'featured'] as const) {
    if (entry[key] && !entry.odds) report([...path, key], say.slotNeedsOdds());
  }
  if (!isSpecial) return;
  if (entry.pity) report([...path, 'pity'], say.specialCountsNothing());
  if (entry.featured?.guaranteeAfterMiss)
    report([...path, 'featured', 'guaranteeAfterMiss'], say.specialCountsNothing());
}

function checkDraws(slots: readonly Slot[], path: Path, { report }: Scope): void {
  const draws = drawsOf(slots);
  if (draws > LIMITS.drawsPerBox) report(path, say.tooManyDraws({ draws, limit: LIMITS.drawsPerBox }));
}
