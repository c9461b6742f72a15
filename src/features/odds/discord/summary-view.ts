import { raritiesOf, topDropOf } from '../../../catalog/box-odds.ts';
import type { Catalog } from '../../../catalog/catalog.ts';
import type { Box, Rarity } from '../../../catalog/model.ts';
import { percent, topDropText } from '../../../discord/legacy/odds.ts';
import { counted, grouped, listed, plain } from '../../../discord/legacy/text.ts';
import { nameOf, rarityLabel } from '../../../discord/legacy/things.ts';
import { countersOf } from '../../../engine/game/luck.ts';
import type { Player } from '../../../engine/game/player.ts';
import { toNumber } from '../../../kernel/decimal.ts';
import { baseOdds, longRunOdds, nextOdds, statedShare } from '../../../rules/drops/odds.ts';
import type { Counters } from '../../../rules/drops/pity.ts';
import type { PityRule } from '../../../rules/drops/table.ts';

const LONGEST_LIST = 250;

/** All that there is to say of a box's odds, short of listing its prizes. */
export function summaryLines(player: Player, box: Box): string[] {
  const { catalog } = player;
  const counters = countersOf(player);
  const rarities = raritiesOf(catalog, box).toReversed();
  const pity = rarities.flatMap((rarity) =>
    box.pity.filter((rule) => rule.rarity === rarity.id).flatMap((rule) => pityLines(rule, rarity, counters)),
  );
  return [
    ...rarityLines(catalog, box, rarities, counters),
    ...topDropLines(catalog, box),
    ...section('Pity', [...pity, ...groupLines(catalog, box)]),
    ...section(
      'Featured',
      rarities.flatMap((rarity) => featuredLines(catalog, box, rarity, counters)),
    ),
  ];
}

function section(heading: string, body: readonly string[]): string[] {
  return body.length > 0 ? [`### ${heading}`, ...body] : [];
}

function rarityLines(catalog: Catalog, box: Box, rarities: readonly Rarity[], counters: Counters): string[] {
  const table = box.table();
  const { nothing, prizes, rarities: base } = baseOdds(table);
  const [longRun, next] = [longRunOdds(table).rarities, nextOdds(table, counters).rarities];
  const chances = rarities.map((rarity) => {
    const [first, second, third] = [base, longRun, next].map((odds) => percent(odds.get(rarity.id) ?? 0));
    const withPity = box.pity.length > 0 ? ` · ${second} with pity · your next draw ${third}` : '';
    return `${rarityLabel(rarity)} **${first}**${withPity}`;
  });
  const unranked = prizes.reduce((sum, { id, chance }) => sum + (catalog.get(id).rarity ? 0 : chance), 0);
  if (unranked > 0 && rarities.length > 0) chances.push(`Prizes with no rarity **${percent(unranked)}**`);
  return nothing > 0 ? [...chances, `Nothing **${percent(nothing)}**`] : chances;
}

function topDropLines(catalog: Catalog, box: Box): string[] {
  const top = topDropOf(catalog, box);
  return top && top.draws > 1 ? [plain(topDropText(catalog, top))] : [];
}

function pityLines({ counter, hard, soft }: PityRule, rarity: Rarity, counters: Counters): string[] {
  const misses = counters.get(counter) ?? 0;
  const terms = [
    soft &&
      `gains ${toNumber(soft.step).toLocaleString('en-US', { maximumSignificantDigits: 15 })} points a draw from draw ${grouped(soft.from)}`,
    hard !== undefined && `is certain by draw ${grouped(hard)}`,
  ];
  const left = hard === undefined ? undefined : Math.max(1, hard - misses);
  const promise =
    left === undefined ? '' : ` · guaranteed ${left === 1 ? '**next draw**' : `within **${grouped(left)}**`}`;
  return [
    `${rarityLabel(rarity)} or rarer ${terms.filter(Boolean).join(', and ')}.`,
    `> You: **${counted(misses, 'draw')}** without one${promise}`,
  ];
}

function groupLines(catalog: Catalog, box: Box): string[] {
  const sharing = catalog.current.boxes.filter(
    (other) => other.id !== box.id && other.pityGroups.some((group) => box.pityGroups.includes(group)),
  );
  if (sharing.length > 0) return [`Your counters are shared with ${listed(sharing.map(nameOf), ', ', LONGEST_LIST)}.`];
  return box.pityGroups.length > 0 ? ['Your counters carry over to later banners of its group.'] : [];
}

function featuredLines(catalog: Catalog, box: Box, rarity: Rarity, counters: Counters): string[] {
  const featured = box.table().tiers.find((tier) => tier.rarity === rarity.id)?.featured;
  if (!featured) return [];
  const names = listed(
    featured.ids.map((id) => nameOf(catalog.get(id))),
    ', ',
    LONGEST_LIST,
  );
  const share = `⭐ ${names}: ${percent(statedShare(featured))} of ${plain(rarity.name)} drops`;
  if (featured.guarantee === undefined) return [`${share}.`];
  const owed = counters.get(featured.guarantee)
    ? `> You: your next ${plain(rarity.name)} is **sure to be featured**`
    : [];
  return [`${share}, and certain after a miss.`, owed].flat();
}
