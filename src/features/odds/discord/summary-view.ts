import { bundleText } from '../../../catalog/amounts/text.ts';
import type { Catalog } from '../../../catalog/catalog.ts';
import type { Rarity, Slot } from '../../../catalog/model.ts';
import { average, percent, topDropText } from '../../../discord/widgets/odds.ts';
import { nameOf, rarityLabel } from '../../../discord/widgets/things.ts';
import { toNumber } from '../../../kernel/decimal.ts';
import type { OptionalText } from '../../../messages/text.ts';
import { allOf, bold, figure, joined, lines, smallPrint, spaced, type Text } from '../../../messages/text.ts';
import { specialChance } from '../../../rules/drops/recipe.ts';
import type { BoxOdds, PityProgress, RarityOdds, SlotOdds } from '../api.ts';
import { say } from '../messages.ts';

const LONGEST_LIST = 250;

/** All that there is to say of a box's odds, short of listing its prizes. */
export function summaryLines(catalog: Catalog, odds: BoxOdds): Text[] {
  const { box, slots, topDrop } = odds;
  const notes = [
    topDrop && topDrop.draws > 1 && topDropText(catalog, topDrop),
    !box.bonus.isEmpty && say.bonus({ bonus: bundleText(catalog, box.bonus) }),
  ];
  const plain = (slot: SlotOdds): OptionalText[] => [
    ...chanceLines(slot),
    ...notes,
    ...section(say.pityHeading(), slotPityLines(slot)),
    ...section(say.featuredHeading(), slot.rarities.flatMap(featuredLines)),
  ];
  const all =
    box.drawnBy === 'contents' ? [...perBoxLines(odds), ...notes, ...boosterLines(odds)] : slots.flatMap(plain);
  return all.filter((line): line is Text => Boolean(line));
}

function perBoxLines({ perBox }: BoxOdds): OptionalText[] {
  return section(say.perBoxHeading(), [
    ...perBox.map(({ rarity, atLeastOne, expected }) =>
      say.perBox({ rarity: rarityLabel(rarity), chance: percent(atLeastOne), mean: average(expected) }),
    ),
    perBox.length > 0 && smallPrint(say.beforePity()),
  ]);
}

function boosterLines({ box, slots, specialSlots }: BoxOdds): OptionalText[] {
  const ordinary = [say.drawsHeading(), ...slotLines(slots)];
  if (!box.special) return ordinary;
  const chance = percent(specialChance(box));
  return [
    ...ordinary,
    say.specialHeading({ name: box.special.name }),
    say.special({ chance }),
    ...slotLines(specialSlots),
  ];
}

function slotLines(slots: readonly SlotOdds[]): OptionalText[] {
  let last = 0;
  return slots.flatMap((odds) => {
    const first = last + 1;
    last += odds.slot.draws;
    return [
      first === last ? say.slotHeading({ first }) : say.slotsHeading({ first, last }),
      ...chanceLines(odds, odds.unranked > 0),
      ...slotPityLines(odds),
      countsAlone(odds.slot) && slots.length > 1 && smallPrint(say.slotPity({ draws: odds.slot.draws })),
      ...odds.rarities.flatMap(featuredLines),
    ];
  });
}

/** A group's counter may count other slots too. */
function countsAlone({ pity, pityGroups }: Slot): boolean {
  return pity.length > 0 && pityGroups.length === 0;
}

function chanceLines(
  { slot, rarities, unranked, nothing }: SlotOdds,
  showsUnranked = unranked > 0 && rarities.length > 0,
): OptionalText[] {
  return [
    ...rarities.map((each) => rarityLine(slot, each)),
    showsUnranked && say.unranked({ chance: percent(unranked) }),
    nothing > 0 && say.nothing({ chance: percent(nothing) }),
  ];
}

function slotPityLines(odds: SlotOdds): OptionalText[] {
  return [
    ...odds.rarities.flatMap(({ rarity, pity }) => pity.flatMap((each) => pityLines(rarity, each))),
    groupLine(odds),
  ];
}

function section(heading: Text, body: readonly OptionalText[]): OptionalText[] {
  return body.some(Boolean) ? [heading, ...body] : [];
}

function rarityLine(slot: Slot, { rarity, chance, longRun, next }: RarityOdds): Text {
  const base = spaced(rarityLabel(rarity), bold(percent(chance)));
  if (slot.pity.length === 0) return base;
  const withPity = [say.withPity({ chance: percent(longRun) }), say.nextDraw({ chance: percent(next) })];
  return lines(base, smallPrint(joined(withPity, ' · ')));
}

function pityLines(rarity: Rarity, progress: PityProgress): OptionalText[] {
  const { misses, left } = progress;
  return [
    pityTerms(rarityLabel(rarity), progress),
    joined([say.misses({ misses }), left !== undefined && say.guaranteed({ left })], ' · '),
  ];
}

function pityTerms(rarity: Text, { hard, soft }: PityProgress): OptionalText {
  if (!soft) return hard !== undefined && say.hardPity({ rarity, hard });
  const rise = { rarity, from: soft.from, step: figure(toNumber(soft.step), { maximumSignificantDigits: 15 }) };
  return hard === undefined ? say.softPity(rise) : say.softAndHardPity({ ...rise, hard });
}

function groupLine({ slot, sharesPityWith }: SlotOdds): OptionalText {
  if (sharesPityWith.length > 0) return say.sharedCounters({ boxes: allOf(sharesPityWith.map(nameOf), LONGEST_LIST) });
  return slot.pityGroups.length > 0 && say.countersCarryOver();
}

function featuredLines({ rarity: { name: rarity }, featured }: RarityOdds): OptionalText[] {
  if (!featured) return [];
  const { things, share, isCertainAfterMiss, isCertainNext } = featured;
  const terms = { names: joined(things.map(nameOf), ', ', LONGEST_LIST), share: percent(share), rarity };
  return [
    isCertainAfterMiss ? say.featuredAfterMiss(terms) : say.featured(terms),
    isCertainNext && say.featuredNext({ rarity }),
  ];
}
