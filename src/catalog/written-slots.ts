import type { BoxEntry, SlotEntry } from './format.ts';
import type { Path } from './problem.ts';

/** The tags that an item needs: all of `all`, and one from each list in `any`. */
export interface TagFilter {
  readonly all: readonly string[];
  readonly any: readonly (readonly string[])[];
}

export interface WrittenSlot {
  readonly entry: SlotEntry & Pick<BoxEntry, 'thresholds' | 'allowEmpty'>;
  /** From the box. */
  readonly path: Path;
  /** The box's tags and its own. */
  readonly filter: TagFilter;
  readonly isSpecial: boolean;
}

/** The ordinary slots, and then the special's. A box without `contents` is its own one slot. */
export function writtenSlots(box: BoxEntry): WrittenSlot[] {
  if (!box.contents) return [{ entry: box, path: [], filter: filterOf(box), isSpecial: false }];
  const listed = (entries: readonly SlotEntry[], path: Path, isSpecial: boolean): WrittenSlot[] =>
    entries.map((entry, index) => ({ entry, path: [...path, index], filter: filterOf(box, entry), isSpecial }));
  return [
    ...listed(box.contents, ['contents'], false),
    ...listed(box.special?.contents ?? [], ['special', 'contents'], true),
  ];
}

export function passes({ all, any }: TagFilter, tags: readonly string[]): boolean {
  const has = (tag: string): boolean => tags.includes(tag);
  return all.every(has) && any.every((choice) => choice.some(has));
}

function filterOf(...entries: SlotEntry[]): TagFilter {
  return {
    all: entries.flatMap(({ tags = [] }) => tags),
    any: entries.flatMap(({ anyTags }) => (anyTags ? [anyTags] : [])),
  };
}
