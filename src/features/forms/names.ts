import type { Catalog } from '../../catalog/catalog.ts';
import type { Keyed } from '../../catalog/problem.ts';
import { finderOf } from '../../catalog/sheet/cells.ts';
import { slugOf } from '../../catalog/slug.ts';
import { cachedFor, lazy } from '../../kernel/lazy.ts';
import { LIMITS } from '../../kernel/limits.ts';
import type { Value } from './fields.ts';
import { entriesAt } from './places.ts';

export interface Entry {
  readonly id: string;
  readonly name?: string;
}

/** The entries that one key may name. */
export interface Names {
  readonly entries: readonly Entry[];
  /** Any word will do. */
  readonly isOpen: boolean;
  find(typed: string): Entry | undefined;
  nameOf(id: string): string;
  /** Its name, unless that would be read as something else. */
  typedFor(id: string): string;
}

export const HELD = ['currencies', 'boxes', 'items', 'upgrades', 'pets'];

/** The lists that a key's ids come from. With none, it is a word of the owner's. Default: all that a player can hold. */
const SOURCES: Readonly<Record<string, readonly string[]>> = {
  rarity: ['rarities'],
  odds: ['rarities'],
  currency: ['currencies'],
  box: ['boxes'],
  of: [...HELD, 'packs', 'deals', 'rarities'],
  items: ['items'],
  thresholds: ['items'],
  'prizes.id': HELD,
  id: [],
  group: [],
  stats: [],
};

const knownIn = cachedFor((_document: Keyed) => new Map<readonly string[], Names>());

export function namesFor(document: Keyed, { parent, key }: Pick<Value, 'parent' | 'key'>): Names {
  const lists = SOURCES[`${parent}.${key}`] ?? SOURCES[key] ?? HELD;
  const known = knownIn(document);
  const names = known.get(lists) ?? namesIn(document, lists);
  known.set(lists, names);
  return names;
}

function namesIn(document: Keyed, lists: readonly string[]): Names {
  const all = lists.flatMap((list) => entriesAt(document, [list]) as unknown as Entry[]);
  // A pending change may have given two of them one id.
  const entries = [...new Map(all.map((entry) => [entry.id, entry])).values()];
  const finder = lazy(() => finderOf(entries));
  const find = (typed: string): Entry | undefined => finder()(typed);
  const nameOf = (id: string): string => find(id)?.name ?? id;
  const typedFor = (id: string): string => (find(nameOf(id))?.id === id && !/[,;]/.test(nameOf(id)) ? nameOf(id) : id);
  return { entries, isOpen: lists.length === 0, find, nameOf, typedFor };
}

/** An id from the name, which nothing in the server has or has had. */
export function freshId(name: string, document: Keyed, catalog: Catalog): string {
  const entries = Object.values(document).filter(Array.isArray).flat();
  const taken = new Set(entries.map(({ id }) => id));
  const stem = [...(slugOf(name) || 'new')].slice(0, LIMITS.idLength - 6).join('');
  let id = stem;
  for (let count = 2; taken.has(id) || catalog.find(id); count++) id = `${stem}-${count}`;
  return id;
}
