import { ONE, ZERO } from '../../kernel/decimal.ts';
import { lazy } from '../../kernel/lazy.ts';
import { allOf } from '../../messages/text.ts';
import { type DropTable, oddsTable, type PityRule, prizeTable, thresholdTable } from '../../rules/drops/table.ts';
import type { BoxEntry } from '../format.ts';
import { say } from '../messages.ts';
import type { Box, Item } from '../model.ts';
import { type Path, quoted } from '../problem.ts';
import { decimalOr, held, sold } from './parts.ts';
import { compileFeatured, compilePity } from './pity.ts';
import type { Scope } from './scope.ts';

type TableCompiler = (
  entry: BoxEntry,
  path: Path,
  scope: Scope,
  items: readonly Item[],
  pity: readonly PityRule[],
) => Box['tableAmong'];

const TABLES: Record<Box['drawnBy'], TableCompiler> = { odds: byOdds, prizes: byPrizes, thresholds: byThresholds };

export function compileBox(entry: BoxEntry, path: Path, scope: Scope, items: readonly Item[]): Box {
  const given = (['odds', 'prizes', 'thresholds'] as const).filter((key) => entry[key] !== undefined);
  const [drawnBy] = given;
  if (given.length !== 1) scope.report(path, say.needsOneTable());
  for (const key of ['tags', 'pity', 'featured'] as const) {
    if (entry[key] && !entry.odds) scope.report([...path, key], say.needsOdds(), ['odds']);
  }
  if (entry.payToOpen && !entry.price) scope.report([...path, 'payToOpen'], say.needsPrice(), ['price']);
  const pity = compilePity(entry, [...path, 'pity'], scope);
  const tableAmong = drawnBy ? TABLES[drawnBy](entry, [...path, drawnBy], scope, items, pity) : () => prizeTable([]);
  return {
    kind: 'box',
    ...held(entry),
    ...sold(entry, path, scope),
    rarity: entry.rarity === undefined ? undefined : scope.rarity(entry.rarity, [...path, 'rarity']),
    draws: Number(entry.draws ?? 1),
    payToOpen: entry.payToOpen ?? false,
    drawnBy: drawnBy ?? 'prizes',
    pity,
    pityGroups: [...new Set(entry.pity?.flatMap((rule) => rule.group ?? []))],
    table: lazy(() => tableAmong(items)),
    tableAmong,
    tags: entry.tags ?? [],
    featuredIds: entry.featured?.items ?? [],
  };
}

function byOdds(
  entry: BoxEntry,
  path: Path,
  scope: Scope,
  items: readonly Item[],
  pity: readonly PityRule[],
): Box['tableAmong'] {
  const { tags = [] } = entry;
  const boxPath = path.slice(0, -1);
  const weights = new Map(Object.entries(entry.odds ?? {}));
  for (const id of weights.keys()) scope.rarity(id, [...path, id]);
  // To be named as featured is enough, which is how an item can belong to one banner alone.
  const featuredIds = new Set(entry.featured?.items);
  const isInBox = (item: Item): boolean => featuredIds.has(item.id) || tags.every((tag) => item.tags.includes(tag));
  const pools = scope.rarities
    .map(({ id }) => ({
      rarity: id,
      weight: decimalOr(weights.get(id), ZERO),
      drops: (item: Item): boolean => item.rarity.id === id && item.weight.digits > 0n && isInBox(item),
    }))
    .filter(({ rarity, weight }) => weight.digits > 0n || pity.some((rule) => rule.rarity === rarity));
  for (const { rarity, weight } of pools.filter(({ drops }) => !items.some(drops))) {
    const [where, given] = weight.digits > 0n ? [[...path, rarity], 'weight'] : [[...boxPath, 'pity'], 'pity'];
    const facts = { given, rarity: quoted(rarity) };
    scope.report(
      where,
      tags.length > 0 ? say.emptyTaggedRarity({ ...facts, tags: allOf(tags) }) : say.emptyRarity(facts),
    );
  }
  requireSomeWeight(
    [...weights.values()].map((text) => ({ weight: decimalOr(text, ZERO) })),
    path,
    scope,
  );
  const featured = compileFeatured(entry, [...boxPath, 'featured'], scope, { pools, items });
  return (among) =>
    oddsTable(
      pools.map(({ rarity, weight, drops }) => ({
        rarity,
        weight,
        items: among.filter(drops),
        featured: featured.get(rarity),
      })),
      pity,
    );
}

function byPrizes({ prizes = [] }: BoxEntry, path: Path, scope: Scope): () => DropTable {
  const entries = prizes.map(({ id, amount = '1', weight }, index) => {
    const declared = scope.thing(id, [...path, index, 'id']);
    return {
      id,
      rarity: declared?.rarity,
      amount: declared ? scope.amount(id, amount, [...path, index, 'amount']) : 0,
      weight: decimalOr(weight, ONE),
    };
  });
  requireSomeWeight(entries, path, scope);
  return () => prizeTable(entries);
}

function byThresholds({ thresholds = {}, allowEmpty }: BoxEntry, path: Path, scope: Scope): () => DropTable {
  const entries = Object.entries(thresholds).flatMap(([id, threshold]) => {
    const declared = scope.thing(id, [...path, id], 'item');
    const rarity = scope.rarities.find((each) => each.id === declared?.rarity);
    return rarity ? [{ id, rarity, threshold: Number(threshold) }] : [];
  });
  const highest = Object.values(thresholds).reduce((most, threshold) => Math.max(most, Number(threshold)), 0);
  if (highest < 100 && !allowEmpty) scope.report(path, say.mayDropNothing({ share: (100 - highest) / 100 }));
  return () => thresholdTable(entries);
}

function requireSomeWeight(entries: readonly { weight: { digits: bigint } }[], path: Path, scope: Scope): void {
  if (!entries.some((entry) => entry.weight.digits > 0n)) scope.report(path, say.needsWeight());
}
