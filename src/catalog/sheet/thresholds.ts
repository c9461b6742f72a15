import { fileUnder } from '../compile/item-index.ts';
import type { CatalogDocument, ItemEntry } from '../format.ts';
import { isKeyed } from '../problem.ts';

/**
 * A box with `thresholds` names its items, and a sheet cannot. So a new item joins each such box that has all the
 * others of its rarity and tags, at their highest number, which leaves the odds of each rarity as they were.
 */
export function withNewItemsJoined(
  written: unknown[],
  { items = [], boxes = [] }: CatalogDocument,
  added: ItemEntry[],
): unknown[] {
  const alike = byKind(items);
  const newcomers = byKind(added.filter(({ weight }) => Number(weight) !== 0));
  const thresholdsById = new Map(boxes.map(({ id, thresholds }) => [id, thresholds]));
  return written.map((box) => {
    const thresholds = isKeyed(box) && thresholdsById.get(box.id as string);
    if (!thresholds) return box;
    const joining = [...newcomers].flatMap(([kind, group]) => {
      const others = alike.get(kind);
      if (!others?.every(({ id }) => Object.hasOwn(thresholds, id))) return [];
      const highest = others.reduce((most, { id }) => Math.max(most, Number(thresholds[id])), 0);
      return group.filter(({ id }) => !Object.hasOwn(thresholds, id)).map(({ id }) => [id, String(highest)]);
    });
    return { ...box, thresholds: { ...(box.thresholds as object), ...Object.fromEntries(joining) } };
  });
}

function byKind(items: readonly ItemEntry[]): Map<string, ItemEntry[]> {
  const groups = new Map<string, ItemEntry[]>();
  for (const item of items) fileUnder(groups, JSON.stringify([item.rarity, item.tags?.toSorted() ?? []]), item);
  return groups;
}
