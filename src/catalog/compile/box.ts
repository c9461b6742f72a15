import { ONE } from '../../kernel/decimal.ts';
import { lazy } from '../../kernel/lazy.ts';
import { baseOdds, chancesById } from '../../rules/drops/odds.ts';
import { type DropTable, type PityRule, prizeTable, thresholdTable } from '../../rules/drops/table.ts';
import type { BoxEntry } from '../format.ts';
import { say } from '../messages.ts';
import type { Box, Contents } from '../model.ts';
import type { Path } from '../problem.ts';
import { builtOnDemand } from './built-tables.ts';
import type { ItemIndex } from './item-index.ts';
import { byOdds } from './odds.ts';
import { decimalOr, held, requireSomeWeight, sold } from './parts.ts';
import { compilePity } from './pity.ts';
import type { Scope } from './scope.ts';

type ContentsCompiler = (
  entry: BoxEntry,
  path: Path,
  scope: Scope,
  items: ItemIndex,
  pity: readonly PityRule[],
) => Contents;

const CONTENTS: Record<Box['drawnBy'], ContentsCompiler> = { odds: byOdds, prizes: byPrizes, thresholds: byThresholds };

export function compileBox(entry: BoxEntry, path: Path, scope: Scope, items: ItemIndex): Box {
  const given = (['odds', 'prizes', 'thresholds'] as const).filter((key) => entry[key] !== undefined);
  const [drawnBy] = given;
  if (given.length !== 1) scope.report(path, say.needsOneTable());
  for (const key of ['tags', 'pity', 'featured'] as const) {
    if (entry[key] && !entry.odds) scope.report([...path, key], say.needsOdds(), ['odds']);
  }
  if (entry.payToOpen && !entry.price) scope.report([...path, 'payToOpen'], say.needsPrice(), ['price']);
  const pity = compilePity(entry, [...path, 'pity'], scope);
  const contents = drawnBy
    ? CONTENTS[drawnBy](entry, [...path, drawnBy], scope, items, pity)
    : listed(() => prizeTable([]));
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
    ...contents,
    tags: entry.tags ?? [],
    featuredIds: entry.featured?.items ?? [],
  };
}

/** The contents of a box that names each thing that it gives. */
function listed(build: () => DropTable): Contents {
  const { table, hasTable } = builtOnDemand(build);
  const chances = lazy(() => chancesById(baseOdds(table())));
  return { table, hasTable, tableAmong: table, outline: table, chanceOf: (id) => chances().get(id) };
}

function byPrizes({ prizes = [] }: BoxEntry, path: Path, scope: Scope): Contents {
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
  return listed(() => prizeTable(entries));
}

function byThresholds({ thresholds = {}, allowEmpty }: BoxEntry, path: Path, scope: Scope): Contents {
  const entries = Object.entries(thresholds).flatMap(([id, threshold]) => {
    const declared = scope.thing(id, [...path, id], 'item');
    const rarity = scope.rarities.find((each) => each.id === declared?.rarity);
    return rarity ? [{ id, rarity, threshold: Number(threshold) }] : [];
  });
  const highest = Object.values(thresholds).reduce((most, threshold) => Math.max(most, Number(threshold)), 0);
  if (highest < 100 && !allowEmpty) scope.report(path, say.mayDropNothing({ share: (100 - highest) / 100 }));
  return listed(() => thresholdTable(entries));
}
