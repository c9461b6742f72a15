import { ZERO } from '../../kernel/decimal.ts';
import { cachedFor, lazy } from '../../kernel/lazy.ts';
import { allOf, anyOf } from '../../messages/text.ts';
import { baseOdds, sharesInPool } from '../../rules/drops/odds.ts';
import { oddsTable, type PityRule, type RarityPool } from '../../rules/drops/table.ts';
import { say } from '../messages.ts';
import type { Contents, Droppable } from '../model.ts';
import { quoted } from '../problem.ts';
import type { WrittenSlot } from '../written-slots.ts';
import { passes } from '../written-slots.ts';
import { builtOnDemand } from './built-tables.ts';
import type { ItemIndex } from './item-index.ts';
import { decimalOr, requireSomeWeight } from './parts.ts';
import type { SlotSetting } from './pity.ts';
import { compileFeatured, type Pool } from './pity.ts';

/** The contents of a slot that gives each rarity a weight, and draws among the catalog's items. */
export function byOdds(written: WrittenSlot, setting: SlotSetting, pity: readonly PityRule[]): Contents {
  const { entry, filter } = written;
  const { path: slotPath, scope, items } = setting;
  const { odds = {} } = entry;
  const path = [...slotPath, 'odds'];
  const tags = [...filter.all, ...filter.any.map((choice) => anyOf(choice))];
  for (const id of Object.keys(odds)) scope.rarity(id, [...path, id]);
  const pools = poolsOf(written, setting, pity);
  const firsts = new Map(pools.map((pool) => [pool, pool.candidates.find(pool.drops) ?? pool.named[0]]));
  for (const { rarity, weight } of pools.filter((pool) => !firsts.get(pool))) {
    const [where, given] = weight.digits > 0n ? [[...path, rarity], 'weight'] : [[...slotPath, 'pity'], 'pity'];
    const facts = { given, rarity: quoted(rarity) };
    scope.report(
      where,
      tags.length > 0 ? say.emptyTaggedRarity({ ...facts, tags: allOf(tags) }) : say.emptyRarity(facts),
    );
  }
  requireSomeWeight(
    Object.values(odds).map((text) => ({ weight: decimalOr(text, ZERO) })),
    path,
    scope,
  );
  const featured = compileFeatured(entry, setting, pools);

  const holding = ({ rarity, weight }: Pool, held: readonly Droppable[]): RarityPool => ({
    rarity,
    weight,
    items: held,
    featured: featured.get(rarity),
  });
  const whole = (pool: Pool): RarityPool => holding(pool, membersOf(pool, items));
  const tableAmong: Contents['tableAmong'] = (among) =>
    oddsTable(
      pools.map((pool) => holding(pool, among.filter(pool.drops))),
      pity,
    );
  const outline = lazy(() => tableAmong([...firsts.values()].flatMap((item) => item ?? [])));
  const sharesIn = cachedFor((pool: Pool) => sharesInPool(whole(pool)));
  return {
    ...builtOnDemand(() => oddsTable(pools.map(whole), pity)),
    tableAmong,
    outline,
    prizeCount: () => pools.reduce((count, pool) => count + membersOf(pool, items).length, 0),
    chanceOf(id) {
      const item = items.find(id);
      const pool = item && pools.find(({ drops }) => drops(item));
      return pool && sharesIn(pool)(item, baseOdds(outline()).rarities.get(pool.rarity) ?? 0);
    },
  };
}

function poolsOf(
  { entry: { odds, featured }, filter }: WrittenSlot,
  { scope, items }: SlotSetting,
  pity: readonly PityRule[],
): Pool[] {
  const weights = new Map(Object.entries(odds ?? {}));
  // To be named as featured is enough, which is how an item can belong to one banner alone.
  const featuredIds = new Set(featured?.items);
  const named = items.named(featuredIds);
  const isInBox = (item: Droppable): boolean => passes(filter, item.tags) || featuredIds.has(item.id);
  return scope.rarities
    .map(({ id }): Pool => {
      const drops = (item: Droppable): boolean => item.rarity.id === id && item.weight.digits > 0n && isInBox(item);
      const weight = decimalOr(weights.get(id), ZERO);
      return { rarity: id, weight, drops, candidates: items.candidates(id, filter.all), named: named.filter(drops) };
    })
    .filter(({ rarity, weight }) => weight.digits > 0n || pity.some((rule) => rule.rarity === rarity));
}

/** In the order written, on which every draw depends. */
function membersOf({ candidates, drops, named }: Pool, items: ItemIndex): Droppable[] {
  const members = candidates.filter(drops);
  return named.length === 0 ? members : items.inOrder([...members, ...named]);
}
