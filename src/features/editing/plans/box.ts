import type { BoxEntry, CatalogDocument } from '../../../catalog/format.ts';
import { drawingAmong } from '../../../catalog/import/odds.ts';
import { CellFault } from '../../../catalog/sheet/numbers.ts';
import { passes } from '../../../catalog/written-slots.ts';
import type { Text } from '../../../messages/text.ts';
import { say } from '../messages.ts';
import { readCells } from './cells.ts';
import { readOdds } from './odds.ts';
import { type BoxRequest, changesTo, errorIn, type Plan, pictured, withoutBlanks } from './plan.ts';

/** A box draws in one way only. */
const OTHER_WAYS = { prizes: undefined, thresholds: undefined, allowEmpty: undefined };

export function boxPlan(document: CatalogDocument, request: BoxRequest): Plan {
  const { id, name, values, decimalMark } = request;
  const existing = document.boxes?.find((box) => box.id === id);
  const { art, odds: typedOdds, draws, ...typed } = values;
  // A bare number is in the currency that the box has now.
  const cells = readCells(document, request, typed, { id, rarity: '', price: existing?.price, tags: existing?.tags });
  const refused = (key: string, problem: Text): Plan => ({
    changes: [],
    notes: [],
    errors: [...cells.errors, errorIn(name, key, problem)],
  });
  if (existing?.contents && (typedOdds !== undefined || draws !== undefined)) {
    return refused(typedOdds === undefined ? 'draws' : 'odds', say.hasSlots());
  }
  const odds = typedOdds === undefined ? undefined : readOdds(typedOdds, document.rarities, decimalMark);
  if (odds instanceof CellFault) return refused('odds', odds.message);

  const keys = {
    ...cells.keys,
    ...(draws !== undefined && { draws: String(draws) }),
    ...(odds && { odds, ...OTHER_WAYS }),
    ...pictured(art),
  };
  const total = Object.values(odds ?? {}).reduce((sum, weight) => sum + Number(weight), 0);
  const notes = total > 0 && Math.abs(total - 100) > 1e-9 ? [say.oddsAreShares({ total })] : [];
  if (existing) return { changes: changesTo(['boxes', id], keys), notes, errors: cells.errors };

  const box = withoutBlanks({ id, name, ...keys }) as BoxEntry;
  const items = (document.items ?? []).filter(
    ({ tags = [], weight }) => Number(weight) !== 0 && passes({ all: box.tags ?? [], any: [] }, tags),
  );
  if (items.length === 0) return box.tags ? refused('tags', say.noItemsTagged()) : refused('odds', say.noItems());
  return {
    changes: [
      { kind: 'add', at: ['boxes'], value: { ...box, odds: odds ?? drawingAmong(items, document.rarities).odds } },
    ],
    notes: [...notes, ...(odds ? [] : [say.oddsChosen()]), ...(box.price ? [] : [say.boxNotSold()])],
    errors: cells.errors,
  };
}
