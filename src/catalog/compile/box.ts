import { ONE, ZERO } from '../../core/decimal.ts';
import { lazy } from '../../core/lazy.ts';
import { type DropTable, oddsTable, prizeTable, thresholdTable } from '../../drops/table.ts';
import type { BoxEntry } from '../format.ts';
import type { Box, Item } from '../model.ts';
import type { Path } from '../problem.ts';
import { decimalOr, held, sold } from './parts.ts';
import type { Scope } from './scope.ts';

type TableCompiler = (entry: BoxEntry, path: Path, scope: Scope, items: readonly Item[]) => () => DropTable;

const TABLES: Record<Box['drawnBy'], TableCompiler> = { odds: byOdds, prizes: byPrizes, thresholds: byThresholds };

export function compileBox(entry: BoxEntry, path: Path, scope: Scope, items: readonly Item[]): Box {
  const given = (['odds', 'prizes', 'thresholds'] as const).filter((key) => entry[key] !== undefined);
  const [drawnBy] = given;
  if (given.length !== 1) scope.report(path, "needs exactly one of 'odds', 'prizes' and 'thresholds'");
  for (const key of ['tags', 'pity', 'featured'] as const) {
    if (entry[key] && !entry.odds) scope.report([...path, key], "needs the box to have 'odds'");
  }
  if (entry.payToOpen && !entry.price) scope.report([...path, 'payToOpen'], "needs a 'price'");
  return {
    kind: 'box',
    ...held(entry),
    ...sold(entry, path, scope),
    rarity: entry.rarity === undefined ? undefined : scope.rarity(entry.rarity, [...path, 'rarity']),
    draws: Number(entry.draws ?? 1),
    payToOpen: entry.payToOpen ?? false,
    drawnBy: drawnBy ?? 'prizes',
    table: lazy(drawnBy ? TABLES[drawnBy](entry, [...path, drawnBy], scope, items) : () => prizeTable([])),
  };
}

function byOdds({ odds = {}, tags = [] }: BoxEntry, path: Path, scope: Scope, items: readonly Item[]): () => DropTable {
  const pools = Object.entries(odds)
    .map(([id, weight]) => {
      const rarity = scope.rarity(id, [...path, id]);
      const drops = (item: Item): boolean =>
        item.rarity === rarity && item.weight.digits > 0n && tags.every((tag) => item.tags.includes(tag));
      if (rarity.id === id && Number(weight) > 0 && !items.some(drops)) {
        const tagged = tags.length > 0 ? ` tagged ${tags.join(' and ')}` : '';
        scope.report([...path, id], `gives weight to rarity '${id}', which has no items${tagged} that can drop`);
      }
      return { rarity, weight: decimalOr(weight, ZERO), drops };
    })
    .sort((a, b) => a.rarity.rank - b.rarity.rank);
  requireSomeWeight(pools, path, scope);
  return () =>
    oddsTable(pools.map(({ rarity, weight, drops }) => ({ rarity: rarity.id, weight, items: items.filter(drops) })));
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
  if (highest < 100 && !allowEmpty) {
    scope.report(path, `drops nothing on ${100 - highest}% of draws; raise one to 100, or set 'allowEmpty: true'`);
  }
  return () => thresholdTable(entries);
}

function requireSomeWeight(entries: readonly { weight: { digits: bigint } }[], path: Path, scope: Scope): void {
  if (!entries.some((entry) => entry.weight.digits > 0n)) scope.report(path, 'needs a weight above 0');
}
