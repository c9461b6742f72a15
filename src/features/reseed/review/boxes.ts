import { isDeepStrictEqual } from 'node:util';
import { bundleText, pricesText, quantityText } from '../../../catalog/amounts/text.ts';
import type { Catalog } from '../../../catalog/catalog.ts';
import { expectedResale } from '../../../catalog/economy/resale.ts';
import type { CatalogDocument, ItemEntry } from '../../../catalog/format.ts';
import type { Box } from '../../../catalog/model.ts';
import { isSamePercent, percent } from '../../../messages/chances.ts';
import { joined, lines, spaced, type Text } from '../../../messages/text.ts';
import { baseOdds, longRunOdds } from '../../../rules/drops/odds.ts';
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
  readonly odds: Chances;
  readonly withPity: Chances;
  readonly items: Chances;
}

const LONGEST_LIST = 400;
/** Of a longer list of prizes, only those whose chance changes are shown. */
const LONGEST_IN_FULL = 10;
/** Boxes × items. Past this, listing each item's chance in each box would take longer than checking the catalog. */
const MOST_ITEM_CHANCES = 500_000;

/** Every box's price, expected resale and odds, before and after. Boxes that change come first. */
export function boxLines(before: Version | undefined, after: Version): Text[] {
  const isSmall = [before, after].every((version) => {
    const { boxes = [], items = [] } = version?.document ?? {};
    return boxes.length * items.length <= MOST_ITEM_CHANCES;
  });
  const described = after.catalog.current.boxes.map((box) => {
    const earlier = before?.catalog.find(box.id);
    const was = before && earlier?.kind === 'box' ? factsOf(earlier, before, isSmall) : undefined;
    const is = factsOf(box, after, isSmall);
    const odds = oddsLines(was, is);
    const facts = { name: box.name, price: fromTo(was?.price, is.price), resale: fromTo(was?.resale, is.resale) };
    const isSame = odds.length === 0 && isDeepStrictEqual([was?.price, was?.resale], [is.price, is.resale]);
    return { text: odds.length > 0 ? lines(say.box(facts), ...odds) : say.boxWithSameOdds(facts), isSame };
  });
  return described.sort((a, b) => Number(a.isSame) - Number(b.isSame)).map(({ text }) => text);
}

/** Tells whether any box can give an item. An owner who adds one easily misses that the boxes go by tags. */
export function dropTest({ boxes = [] }: CatalogDocument): (item: ItemEntry) => boolean {
  const named = new Set(
    boxes.flatMap(({ prizes = [], thresholds = {} }) => [...prizes.map(({ id }) => id), ...Object.keys(thresholds)]),
  );
  const featured = new Set(boxes.flatMap((box) => box.featured?.items ?? []));
  return ({ id, rarity, weight = '1', tags = [] }) =>
    named.has(id) ||
    featured.has(id) ||
    (Number(weight) > 0 &&
      boxes.some((box) => Number(box.odds?.[rarity]) > 0 && (box.tags ?? []).every((tag) => tags.includes(tag))));
}

/** None when no chance changes. */
function oddsLines(was: BoxFacts | undefined, is: BoxFacts): Text[] {
  const list = (parts: readonly Text[]): Text => joined(parts, ' · ', LONGEST_LIST);
  const changes = (key: 'odds' | 'withPity' | 'items'): Text[] => chanceTexts(was?.[key], is[key], 'changed');
  const items = was ? changes('items') : [];
  if (was && items.length + changes('odds').length + changes('withPity').length === 0) return [];
  const odds = was && is.odds.size > LONGEST_IN_FULL ? changes('odds') : chanceTexts(was?.odds, is.odds);
  const pityBefore = was?.withPity.size === 0 ? was.odds : was?.withPity;
  return [
    ...(odds.length > 0 ? [list(odds)] : []),
    ...(is.withPity.size > 0 ? [say.withPity({ chances: list(chanceTexts(pityBefore, is.withPity)) })] : []),
    ...(items.length > 0 ? [say.itemChances({ chances: list(items) })] : []),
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

function factsOf(box: Box, { catalog, document }: Version, isSmall: boolean): BoxFacts {
  const { rarities } = catalog.current;
  const byRarity = (chances: ReadonlyMap<string, number>): Chances =>
    new Map(
      rarities.flatMap(({ id, name }) =>
        chances.get(id) ? [[id, { label: name, chance: chances.get(id) ?? 0 }]] : [],
      ),
    );
  const odds = document.boxes?.find(({ id }) => id === box.id)?.odds;
  const weights = Object.entries(odds ?? {});
  const total = weights.reduce((sum, [, weight]) => sum + Number(weight), 0);
  return {
    price: pricesText(catalog, box.prices) || say.notSold(),
    resale: resaleText(box, catalog),
    odds: odds
      ? byRarity(new Map(weights.map(([id, weight]) => [id, Number(weight) / total])))
      : prizeChances(box, catalog),
    withPity: box.pity.length > 0 ? byRarity(longRunOdds(box.outline()).rarities) : new Map(),
    items: odds && isSmall ? prizeChances(box, catalog) : new Map(),
  };
}

function prizeChances(box: Box, catalog: Catalog): Chances {
  const { prizes, nothing } = baseOdds(box.table());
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
