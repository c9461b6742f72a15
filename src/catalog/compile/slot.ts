import { ONE } from '../../kernel/decimal.ts';
import { lazy } from '../../kernel/lazy.ts';
import { baseOdds, chancesById } from '../../rules/drops/odds.ts';
import { type DropTable, prizeTable, thresholdTable } from '../../rules/drops/table.ts';
import { say } from '../messages.ts';
import type { Contents, Slot } from '../model.ts';
import type { WrittenSlot } from '../written-slots.ts';
import { builtOnDemand } from './built-tables.ts';
import { byOdds } from './odds.ts';
import { decimalOr, requireSomeWeight } from './parts.ts';
import { compilePity, type SlotSetting } from './pity.ts';

export function compileSlot(written: WrittenSlot, setting: SlotSetting): Slot {
  const { entry, filter } = written;
  const drawnBy = (['odds', 'prizes', 'thresholds'] as const).find((key) => entry[key] !== undefined);
  const pity = compilePity(entry, setting);
  const compilers = {
    odds: () => byOdds(written, setting, pity),
    prizes: () => byPrizes(written, setting),
    thresholds: () => byThresholds(written, setting),
  };
  return {
    ...(drawnBy ? compilers[drawnBy]() : listed(0, () => prizeTable([]))),
    draws: Number(entry.draws ?? 1),
    drawnBy: drawnBy ?? 'prizes',
    pity,
    pityGroups: [...new Set(entry.pity?.flatMap((rule) => rule.group ?? []))],
    filter,
    featuredIds: entry.featured?.items ?? [],
  };
}

/** The contents of a slot that names each thing that it gives. */
function listed(count: number, build: () => DropTable): Contents {
  const { table, hasTable } = builtOnDemand(build);
  const chances = lazy(() => chancesById(baseOdds(table())));
  return {
    table,
    hasTable,
    tableAmong: table,
    outline: table,
    chanceOf: (id) => chances().get(id),
    prizeCount: () => count,
  };
}

function byPrizes({ entry: { prizes = [] } }: WrittenSlot, { path: slotPath, scope }: SlotSetting): Contents {
  const path = [...slotPath, 'prizes'];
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
  return listed(entries.length, () => prizeTable(entries));
}

function byThresholds({ entry }: WrittenSlot, { path: slotPath, scope }: SlotSetting): Contents {
  const { thresholds = {}, allowEmpty } = entry;
  const path = [...slotPath, 'thresholds'];
  const entries = Object.entries(thresholds).flatMap(([id, threshold]) => {
    const declared = scope.thing(id, [...path, id], 'item');
    const rarity = scope.rarities.find((each) => each.id === declared?.rarity);
    return rarity ? [{ id, rarity, threshold: Number(threshold) }] : [];
  });
  const highest = Object.values(thresholds).reduce((most, threshold) => Math.max(most, Number(threshold)), 0);
  if (highest < 100 && !allowEmpty) scope.report(path, say.mayDropNothing({ share: (100 - highest) / 100 }));
  return listed(entries.length, () => thresholdTable(entries));
}
