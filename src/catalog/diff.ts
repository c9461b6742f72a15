import { parseDecimal } from '../kernel/decimal.ts';
import type { CatalogDocument } from './format.ts';
import { isKeyed, type Keyed } from './problem.ts';

const SECTIONS = [
  'currencies',
  'rarities',
  'boxes',
  'packs',
  'deals',
  'upgrades',
  'pets',
  'sets',
  'quests',
  'items',
] as const;

export type Section = (typeof SECTIONS)[number];
export type Entry = Keyed & { readonly id: string; readonly name?: string | undefined };

export interface Listed {
  readonly section: Section;
  readonly entry: Entry;
}

export interface Changed extends Listed {
  readonly before: Entry;
  readonly keys: readonly string[];
}

export interface Diff {
  /** The keys of the catalog itself that differ, such as `daily`. */
  readonly settings: readonly string[];
  readonly added: readonly Listed[];
  readonly changed: readonly Changed[];
  readonly removed: readonly Listed[];
  readonly reordered: readonly Section[];
}

/** Under these keys `1.50` and `1.5` are different words. Under all others they are one number. */
const TEXT_KEYS = new Set(
  'id name description singular symbol tags rarity items group box of currency role requiresRole'.split(' '),
);

/** Compares what two catalogs say, not how: the order of keys and the spelling of numbers are no change. */
export function diffCatalogs(before: Partial<CatalogDocument>, after: CatalogDocument): Diff {
  const added: Listed[] = [];
  const changed: Changed[] = [];
  const removed: Listed[] = [];
  const reordered: Section[] = [];
  for (const section of SECTIONS) {
    const [earlier, later] = [byId(before[section]), byId(after[section])];
    for (const entry of later.values()) {
      const was = earlier.get(entry.id);
      const keys = was ? differingKeys(was, entry) : [];
      if (!was) added.push({ section, entry });
      else if (keys.length > 0) changed.push({ section, entry, before: was, keys });
    }
    for (const entry of earlier.values()) if (!later.has(entry.id)) removed.push({ section, entry });
    if (sharedOrder(earlier, later) !== sharedOrder(later, earlier)) reordered.push(section);
  }
  const withoutSections = (document: Keyed): Keyed =>
    Object.fromEntries(Object.entries(document).filter(([key]) => !SECTIONS.includes(key as Section)));
  return {
    settings: differingKeys(withoutSections(before), withoutSections(after)),
    added,
    changed,
    removed,
    reordered,
  };
}

export function isNoChange(diff: Diff): boolean {
  return Object.values(diff).every((differences) => differences.length === 0);
}

function byId(entries: readonly Entry[] = []): Map<string, Entry> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}

function sharedOrder(entries: ReadonlyMap<string, Entry>, others: ReadonlyMap<string, Entry>): string {
  return [...entries.keys()].filter((id) => others.has(id)).join();
}

export function differingKeys(before: Keyed, after: Keyed): string[] {
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].filter((key) => !isSame(before[key], after[key], TEXT_KEYS.has(key)));
}

function isSame(a: unknown, b: unknown, isText: boolean): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((each, index) => isSame(each, b[index], isText));
  }
  if (isKeyed(a) && isKeyed(b)) return differingKeys(a, b).length === 0;
  if (isText || typeof a !== 'string' || typeof b !== 'string') return false;
  const [x, y] = [parseDecimal(a), parseDecimal(b)];
  return x !== undefined && x.digits === y?.digits && x.places === y.places;
}
