import { forEachInSteps, type Steps } from '../kernel/steps.ts';
import type { CatalogDocument, ItemEntry } from './format.ts';

/**
 * A version cut down to the entries with these ids, and to as much of the others as those need to be compiled: a
 * stub for each thing that they name, and for each item that one of their boxes may drop.
 */
export function* remainsOf(document: CatalogDocument, ids: ReadonlySet<string>): Steps<CatalogDocument> {
  const { format, name, currencies, rarities, resale, items = [], upgrades = [], pets = [], boxes = [] } = document;
  const words = new Set<string>();
  yield* forEachInSteps(
    [...items, ...upgrades, ...pets, ...boxes],
    (entry) => ids.has(entry.id) && addWords(entry, words),
  );
  const firstTags = new Set(boxes.filter(({ id, odds }) => odds && ids.has(id)).map(({ tags }) => tags?.[0]));
  const mayDrop = ({ tags = [] }: ItemEntry): boolean =>
    firstTags.has(undefined) || tags.some((tag) => firstTags.has(tag));
  const isNamed = ({ id }: Entry): boolean => words.has(id);
  const cut = <T extends Entry>(entries: readonly T[], isNeeded: (entry: T) => boolean, stub: (entry: T) => T): T[] =>
    entries.filter(isNeeded).map((entry) => (ids.has(entry.id) ? entry : stub(entry)));
  return {
    format,
    name,
    currencies,
    rarities,
    resale,
    items: cut(
      items,
      (item) => isNamed(item) || mayDrop(item),
      ({ id, rarity, tags, weight }) => ({ id, rarity, tags, weight }),
    ),
    upgrades: cut(upgrades, isNamed, ({ id }) => ({ id, levels: [] })),
    pets: cut(pets, isNamed, ({ id, rarity }) => ({ id, rarity })),
    boxes: cut(boxes, isNamed, ({ id, rarity }) => ({ id, rarity })),
  };
}

interface Entry {
  readonly id: string;
}

/** Every key and text, so that no way of naming an id can be missed. */
function addWords(value: unknown, words: Set<string>): void {
  if (typeof value === 'string') words.add(value);
  else if (typeof value === 'object' && value !== null) {
    for (const [key, inner] of Object.entries(value)) addWords(inner, words.add(key));
  }
}
