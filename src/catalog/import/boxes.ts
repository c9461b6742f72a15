import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../kernel/limits.ts';
import { setName } from '../../kernel/names.ts';
import { compileDefinitions } from '../compile/definitions.ts';
import { fileUnder } from '../compile/item-index.ts';
import type { BoxEntry, CatalogDocument, ItemEntry } from '../format.ts';
import { slugOf } from '../slug.ts';
import { cut } from './entries.ts';
import { type FreeIds, NO_SET } from './ids.ts';
import { say } from './messages.ts';
import type { Notes } from './notes.ts';
import { drawingAmong } from './odds.ts';

/** With more sets than this, a shelf of boxes is no longer a choice, and there is one for all. */
const MOST_SETS = 200;
const FOR_ALL = { id: 'booster-pack', name: 'Booster Pack' };

export interface Boxed {
  readonly document: CatalogDocument;
  /** The boxes whose price has yet to be set or checked. */
  readonly unpriced: ReadonlySet<string>;
}

/**
 * Sees that every new item drops from a box. A box from an earlier import, if its owner has left its odds alone,
 * is brought up to date, so that a collection can arrive in parts.
 */
export function withBoxes(
  base: CatalogDocument,
  merged: CatalogDocument,
  newIds: ReadonlySet<string>,
  free: FreeIds,
  notes: Notes,
): Boxed {
  const [before, after] = [membersIn(base), membersIn(merged)];
  const unpriced = new Set<string>();
  const own = (base.boxes ?? []).filter((box) => isAsMade(box, before(box.tags), base));
  const boxes = (base.boxes ?? []).map((box) => {
    if (!own.includes(box)) return box;
    unpriced.add(box.id);
    const { pity: _, ...rest } = box;
    return { ...rest, ...drawingAmong(after(box.tags), merged.rarities) };
  });
  const homeless = homelessIn({ ...merged, boxes }, newIds);
  const room = LIMITS.boxes - boxes.length;
  if (homeless.length > 0 && room === 0) notes.add(say.noRoomForBoxes({ limit: LIMITS.boxes }));
  if (homeless.length === 0 || room === 0) return { document: { ...merged, boxes }, unpriced };

  const sets = new Set(homeless.map(({ tags }) => tags?.[0]));
  const isBySet = sets.size <= Math.min(MOST_SETS, room) && (sets.size === 1 || sets.size < homeless.length);
  const needsTag = (base.items ?? []).length > 0 && (!isBySet || sets.has(undefined));
  const tagged = new Set(needsTag ? homeless.filter(({ tags }) => !isBySet || !tags) : []);
  const items = (merged.items ?? []).map((item) =>
    tagged.has(item) ? { ...item, tags: [...new Set([...(item.tags ?? []), NO_SET])] } : item,
  );
  const members = membersIn({ ...merged, items });
  for (const tag of new Set([...(isBySet ? sets : [undefined])].map((set) => set ?? (needsTag ? NO_SET : undefined)))) {
    const tags = tag === undefined ? undefined : [tag];
    const drawing = drawingAmong(members(tags), merged.rarities);
    const earlier = boxes.findIndex((box) => unpriced.has(box.id) && isDeepStrictEqual(box.tags, tags));
    if (earlier >= 0) {
      const { pity: _, ...rest } = boxes[earlier] as BoxEntry;
      boxes[earlier] = { ...rest, ...drawing };
      continue;
    }
    const { id: wanted, name } = labelOf(tag);
    const id = free.take(wanted);
    boxes.push({ id, name, emoji: '🎴', ...(tags && { tags }), ...drawing });
    unpriced.add(id);
  }
  return { document: { ...merged, items, boxes }, unpriced };
}

function labelOf(tag: string | undefined): { id: string; name: string } {
  if (tag === undefined) return FOR_ALL;
  return { id: slugOf(`${tag.slice(0, 40)} pack`), name: `${cut(setName(tag), LIMITS.nameLength - 10)} Pack` };
}

function isAsMade(box: BoxEntry, members: readonly ItemEntry[], { rarities }: CatalogDocument): boolean {
  if (!box.id.startsWith(labelOf(box.tags?.[0]).id) || (box.tags?.length ?? 1) !== 1) return false;
  const { draws, odds, pity } = drawingAmong(members, rarities);
  return isDeepStrictEqual([box.draws, box.odds, box.pity], [draws, odds, pity]);
}

/** Finds the items that a box with one tag, or none, can drop. */
function membersIn({ items = [] }: CatalogDocument): (tags: readonly string[] | undefined) => ItemEntry[] {
  const droppable = items.filter(({ weight }) => Number(weight) !== 0);
  const byTag = new Map<string, ItemEntry[]>();
  for (const item of droppable) for (const tag of item.tags ?? []) fileUnder(byTag, tag, item);
  return (tags) => (tags?.[0] === undefined ? droppable : (byTag.get(tags[0]) ?? []));
}

function homelessIn(document: CatalogDocument, newIds: ReadonlySet<string>): ItemEntry[] {
  const added = (document.items ?? []).filter(({ id }) => newIds.has(id));
  if (added.length === 0 || !document.boxes?.length) return added;
  const { boxes } = compileDefinitions(document);
  // New items of one rarity and set drop from the same boxes.
  const dropsByKind = new Map<string, boolean>();
  return added.filter(({ id, rarity, tags }) => {
    const kind = `${rarity} ${tags}`;
    if (!dropsByKind.has(kind))
      dropsByKind.set(
        kind,
        boxes.some((box) => box.chanceOf(id)),
      );
    return !dropsByKind.get(kind);
  });
}
