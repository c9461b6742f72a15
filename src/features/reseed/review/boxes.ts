import { isDeepStrictEqual } from 'node:util';
import { bundleText, pricesText, quantityText } from '../../../catalog/amounts/text.ts';
import { baseOddsOf, hasPity, longRunOddsOf } from '../../../catalog/box-odds.ts';
import type { Catalog } from '../../../catalog/catalog.ts';
import { expectedResale } from '../../../catalog/economy/resale.ts';
import type { CatalogDocument, ItemEntry } from '../../../catalog/format.ts';
import type { Box } from '../../../catalog/model.ts';
import { passes, writtenSlots } from '../../../catalog/written-slots.ts';
import { isSamePercent, percent } from '../../../messages/chances.ts';
import { joined, lines, spaced, type Text } from '../../../messages/text.ts';
import { everySlot, specialChance } from '../../../rules/drops/recipe.ts';
import { say } from '../messages.ts';
import { fromTo } from './comparison.ts';

export interface Version {
  readonly catalog: Catalog;
  readonly document: CatalogDocument;
}

/** Chances for one draw, by id. */
type Chances = ReadonlyMap<string, { readonly label: Text; readonly chance: number }>;

interface BoxFacts {
  readonly price: Text;
  readonly resale: Text;
  /** Its slots, `newFirst` and bonus. Empty when it has none of them. */
  readonly extras: Text;
  readonly odds: Chances;
  readonly withPity: Chances;
  readonly items: Chances;
}

/** Among a box's chances, that of its special. No id has a colon. */
const SPECIAL = ':special';
const LONGEST_LIST = 400;
const BRIEF_LIST = 100;
/** Of a longer list of prizes, only those whose chance changes are shown. */
const LONGEST_IN_FULL = 10;
/** Slots × items. Past this, listing each item's chance in each box would take longer than checking the catalog. */
const MOST_ITEM_CHANCES = 500_000;

/** Every box's price, expected resale and odds, before and after. Boxes that change come first, or if `isBrief` alone. */
export function boxLines(before: Version | undefined, after: Version, isBrief = false): Text[] {
  const isSmall = [before, after].every((version) => {
    const { boxes = [], items = [] } = version?.document ?? {};
    return boxes.flatMap(writtenSlots).length * items.length <= MOST_ITEM_CHANCES;
  });
  const described = after.catalog.current.boxes.map((box) => {
    const earlier = before?.catalog.find(box.id);
    const was = before && earlier?.kind === 'box' ? factsOf(earlier, before, isSmall) : undefined;
    const is = factsOf(box, after, isSmall);
    const odds = [...extrasLines(was, is), ...oddsLines(was, is, isBrief)];
    const facts = { name: box.name, price: fromTo(was?.price, is.price), resale: fromTo(was?.resale, is.resale) };
    const isSame = odds.length === 0 && isDeepStrictEqual([was?.price, was?.resale], [is.price, is.resale]);
    return { text: odds.length > 0 ? lines(say.box(facts), ...odds) : say.boxWithSameOdds(facts), isSame };
  });
  return described
    .filter(({ isSame }) => !(isBrief && isSame))
    .sort((a, b) => Number(a.isSame) - Number(b.isSame))
    .map(({ text }) => text);
}

/** Tells whether any box can give an item. An owner who adds one easily misses that the boxes go by tags. */
export function dropTest({ boxes = [] }: CatalogDocument): (item: ItemEntry) => boolean {
  const slots = boxes.flatMap(writtenSlots);
  const named = new Set([
    ...slots.flatMap(({ entry: { prizes = [], thresholds = {}, featured } }) => [
      ...prizes.map(({ id }) => id),
      ...Object.keys(thresholds),
      ...(featured?.items ?? []),
    ]),
    ...boxes.flatMap(({ bonus = {} }) => Object.keys(bonus)),
  ]);
  return ({ id, rarity, weight = '1', tags = [] }) =>
    named.has(id) ||
    (Number(weight) > 0 && slots.some(({ entry, filter }) => Number(entry.odds?.[rarity]) > 0 && passes(filter, tags)));
}

function extrasLines(was: BoxFacts | undefined, { extras }: BoxFacts): Text[] {
  if (isDeepStrictEqual(was?.extras ?? '', extras)) return [];
  return [fromTo(was && (was.extras || say.noExtras()), extras || say.noExtras())];
}

/** None when no chance changes. */
function oddsLines(was: BoxFacts | undefined, is: BoxFacts, isBrief: boolean): Text[] {
  const list = (parts: readonly Text[], most = LONGEST_LIST): Text => joined(parts, ' · ', most);
  const changes = (key: 'odds' | 'withPity' | 'items'): Text[] => chanceTexts(was?.[key], is[key], 'changed');
  const items = was ? changes('items') : [];
  if (was && items.length + changes('odds').length + changes('withPity').length === 0) return [];
  const odds = was && is.odds.size > LONGEST_IN_FULL ? changes('odds') : chanceTexts(was?.odds, is.odds);
  const pityBefore = was?.withPity.size === 0 ? new Map([...was.odds].filter(([id]) => id !== SPECIAL)) : was?.withPity;
  return [
    ...(odds.length > 0 ? [list(odds)] : []),
    ...(is.withPity.size > 0 ? [say.withPity({ chances: list(chanceTexts(pityBefore, is.withPity)) })] : []),
    ...(items.length > 0 ? [say.itemChances({ chances: list(items, isBrief ? BRIEF_LIST : LONGEST_LIST) })] : []),
  ];
}

function chanceTexts(before: Chances | undefined, after: Chances, only?: 'changed'): Text[] {
  const pairs = [...new Map([...(before ?? []), ...after])].map(([id, { label }]) => {
    const to = after.get(id)?.chance ?? 0;
    const from = before ? (before.get(id)?.chance ?? 0) : to;
    return { label, from, to, shift: Math.abs(to - from) };
  });
  const shown = only ? pairs.filter(({ shift, to }) => shift > to * 1e-9).sort((a, b) => b.shift - a.shift) : pairs;
  return shown.map(({ label, from, to }, index) => {
    // No more than these can fit, and the rest are only counted.
    if (index >= LONGEST_LIST / 6) return '…';
    return spaced(label, fromTo(isSamePercent(from, to) ? undefined : percent(from), percent(to)));
  });
}

/** A booster's chances are shares of all its draws. */
function factsOf(box: Box, { catalog }: Version, isSmall: boolean): BoxFacts {
  const { rarities } = catalog.current;
  const byRarity = (chances: ReadonlyMap<string, number>): Chances =>
    new Map(
      rarities.flatMap(({ id, name }) =>
        chances.get(id) ? [[id, { label: name, chance: chances.get(id) ?? 0 }]] : [],
      ),
    );
  const isByRarity = everySlot(box).some(({ drawnBy }) => drawnBy === 'odds');
  const odds = new Map(isByRarity ? byRarity(baseOddsOf(box, 'outline').rarities) : prizeChances(box, catalog));
  if (box.special) odds.set(SPECIAL, { label: spaced('✨', box.special.name), chance: specialChance(box) });
  return {
    price: pricesText(catalog, box.prices) || say.notSold(),
    resale: resaleText(box, catalog),
    extras: joined(
      [
        box.drawnBy === 'contents' && say.boosterDraws({ draws: box.draws, slots: box.slots.length }),
        box.newFirst && say.newFirst(),
        !box.bonus.isEmpty && say.boxBonus({ bonus: bundleText(catalog, box.bonus) }),
      ],
      ' · ',
    ),
    odds,
    withPity: hasPity(box) ? byRarity(longRunOddsOf(box, 'outline').rarities) : new Map(),
    items: isByRarity && isSmall ? prizeChances(box, catalog) : new Map(),
  };
}

function prizeChances(box: Box, catalog: Catalog): Chances {
  const { prizes, nothing } = baseOddsOf(box, 'table');
  const chances = new Map(
    prizes.map(({ id, amount, chance }) => [`${id}:${amount}`, { label: quantityText(catalog, id, amount), chance }]),
  );
  return nothing > 0 ? chances.set('', { label: say.noPrize(), chance: nothing }) : chances;
}

/** With its share of the price, where the two are in one and the same currency. */
function resaleText(box: Box, catalog: Catalog): Text {
  const resale = [...(expectedResale(catalog.current).get(box.id) ?? [])].filter(([, units]) => units > 0);
  const text = bundleText(
    catalog,
    resale.map(([id, units]) => [id, Math.round(units)]),
  );
  const [[id, units] = ['', 0]] = resale;
  const cost = resale.length === 1 && box.prices.find(({ cost }) => cost.ids.join() === id)?.cost.get(id);
  return cost ? say.shareOfPrice({ resale: text, share: Math.round((100 * units) / cost) / 100 }) : text;
}
