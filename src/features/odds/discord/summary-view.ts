import type { Catalog } from '../../../catalog/catalog.ts';
import type { Box, Rarity } from '../../../catalog/model.ts';
import { percent, topDropText } from '../../../discord/widgets/odds.ts';
import { nameOf, rarityLabel } from '../../../discord/widgets/things.ts';
import { toNumber } from '../../../kernel/decimal.ts';
import type { OptionalText } from '../../../messages/text.ts';
import { allOf, bold, figure, joined, lines, smallPrint, spaced, type Text } from '../../../messages/text.ts';
import type { BoxOdds, PityProgress, RarityOdds } from '../api.ts';
import { say } from '../messages.ts';

const LONGEST_LIST = 250;

/** All that there is to say of a box's odds, short of listing its prizes. */
export function summaryLines(catalog: Catalog, odds: BoxOdds): Text[] {
  const { box, rarities, unranked, nothing, topDrop } = odds;
  const pityOfEach = rarities.flatMap(({ rarity, pity }) => pity.flatMap((each) => pityLines(rarity, each)));
  return [
    ...rarities.map((each) => rarityLine(box, each)),
    unranked > 0 && rarities.length > 0 && say.unranked({ chance: percent(unranked) }),
    nothing > 0 && say.nothing({ chance: percent(nothing) }),
    topDrop && topDrop.draws > 1 && topDropText(catalog, topDrop),
    ...section(say.pityHeading(), [...pityOfEach, groupLine(odds)]),
    ...section(say.featuredHeading(), rarities.flatMap(featuredLines)),
  ].filter((line): line is Text => Boolean(line));
}

function section(heading: Text, body: readonly OptionalText[]): OptionalText[] {
  return body.some(Boolean) ? [heading, ...body] : [];
}

function rarityLine(box: Box, { rarity, chance, longRun, next }: RarityOdds): Text {
  const base = spaced(rarityLabel(rarity), bold(percent(chance)));
  if (box.pity.length === 0) return base;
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

function groupLine({ box, sharesPityWith }: BoxOdds): OptionalText {
  if (sharesPityWith.length > 0) return say.sharedCounters({ boxes: allOf(sharesPityWith.map(nameOf), LONGEST_LIST) });
  return box.pityGroups.length > 0 && say.countersCarryOver();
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
