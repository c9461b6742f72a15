import { isDeepStrictEqual } from 'node:util';
import type { BoxEntry, CatalogDocument, ItemEntry } from '../../../catalog/format.ts';
import { isKeyed, quoted } from '../../../catalog/problem.ts';
import { withNewItemsJoined } from '../../../catalog/sheet/thresholds.ts';
import { passes, writtenSlots } from '../../../catalog/written-slots.ts';
import type { Text } from '../../../messages/text.ts';
import { anyOf } from '../../../messages/text.ts';
import { type Change, changeTo, valueIn } from '../edit.ts';
import { say } from '../messages.ts';
import { readCells } from './cells.ts';
import { changesTo, type ItemRequest, type ItemValues, type Plan, pictured, withoutBlanks } from './plan.ts';

const MOST_OFFERED = 4;

export function itemPlan(document: CatalogDocument, request: ItemRequest): Plan {
  const { id, name, values, retired } = request;
  const existing = document.items?.find((item) => item.id === id);
  const { art, role, ...typed } = values;
  const cells = { ...typed, role: role && `<@&${role}>` };
  const { keys, errors } = readCells(document, request, cells, existing ?? retired);
  if (existing) {
    const { use, ...plain } = keys;
    const ofUse = Object.entries(isKeyed(use) ? use : {}).filter(
      ([key, value]) => !isDeepStrictEqual(valueIn(existing.use, [key]), value),
    );
    const changes = [
      ...changesTo(['items', id], { ...plain, ...pictured(art) }),
      ...changesTo(['items', id, 'use'], Object.fromEntries(ofUse)),
    ];
    return { changes, notes: [], errors };
  }

  const before = retired ?? { id, name, rarity: document.rarities[0]?.id };
  const asTyped = withoutBlanks({ ...before, ...keys, ...pictured(art) }) as ItemEntry;
  const { item, note } = retired ? { item: asTyped, note: undefined } : placed(document, asTyped, values);
  const changes: Change[] = [{ kind: 'add', at: ['items'], value: item }, ...joinedThresholds(document, item)];
  return { changes, notes: note ? [note] : [], errors };
}

/** Settles where a new item drops, as far as the owner has not. */
function placed({ boxes = [] }: CatalogDocument, item: ItemEntry, given: ItemValues): { item: ItemEntry; note?: Text } {
  if (Number(item.weight) === 0) return { item };
  const slots = boxes.flatMap((box) =>
    writtenSlots(box).flatMap(({ entry, filter }) => (Number(entry.odds?.[item.rarity]) > 0 ? { box, filter } : [])),
  );
  const isOnlyRole =
    given.role !== undefined && [given.rarity, given.weight, given.tags].every((value) => value === undefined);
  const drops = slots.some(({ filter }) => passes(filter, item.tags ?? []));
  if (isOnlyRole) {
    const wouldDrop = drops || boxes.some(({ thresholds }) => thresholds);
    return wouldDrop ? { item: { ...item, weight: '0' }, note: say.roleNotDropped() } : { item };
  }
  if (drops || slots.length === 0) return { item };

  const ways = new Map<string, { tags: string[]; box: string }>();
  for (const { box, filter } of slots) {
    const tags = [...new Set([...filter.all, ...filter.any.flatMap((choice) => choice.slice(0, 1))])];
    if (!ways.has(tags.join(', '))) ways.set(tags.join(', '), { tags, box: box.name ?? box.id });
  }
  const [only] = ways.values();
  if (only && ways.size === 1 && given.tags === undefined) {
    return { item: { ...item, tags: only.tags }, note: say.tagged({ box: only.box }) };
  }
  const offered = [...ways].slice(0, MOST_OFFERED).map(([tags, { box }]) => say.tagsFor({ tags: quoted(tags), box }));
  return { item, note: say.tagsToDrop({ ways: anyOf(offered, 300) }) };
}

function joinedThresholds(document: CatalogDocument, item: ItemEntry): Change[] {
  const boxes = withNewItemsJoined(document.boxes ?? [], document, [item]) as BoxEntry[];
  return boxes.flatMap((box) => {
    const threshold = valueIn(box, ['thresholds', item.id]);
    return threshold === undefined ? [] : changeTo(['boxes', box.id, 'thresholds', item.id], threshold);
  });
}
