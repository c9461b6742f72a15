import { forEachInSteps, type Steps } from '../kernel/steps.ts';
import type { CatalogDocument, ItemEntry } from './format.ts';
import { writtenSlots } from './written-slots.ts';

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
  for (const { sell } of rarities) addWords(sell, words);
  // An item that a slot drops has at least one of these. `undefined` is a slot that asks for no tag.
  const telltales = new Set(
    boxes
      .filter(({ id }) => ids.has(id))
      .flatMap(writtenSlots)
      .filter(({ entry }) => entry.odds)
      .flatMap(({ filter: { all, any } }) => all[0] ?? any[0]),
  );
  const mayDrop = ({ tags = [] }: ItemEntry): boolean =>
    telltales.has(undefined) || tags.some((tag) => telltales.has(tag));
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
