import { isDeepStrictEqual } from 'node:util';
import type { Path } from '../../catalog/problem.ts';
import { isKeyed, type Keyed } from '../../catalog/problem.ts';
import type { Text } from '../../messages/text.ts';

/**
 * A place in a catalog: `['boxes', 'raven', 'pity', 0, 'hard']`.
 * In a list, text is an entry's id, and a number is a position, for entries that have no id.
 */
export type Place = readonly (string | number)[];

/** Values are as a catalog stores them, with every number as text. */
export type Change =
  /** Makes the mappings on the way to it, if they are missing. */
  | { readonly kind: 'set'; readonly at: Place; readonly value: unknown }
  /** Takes away a key, or a list's entry. A key that this leaves empty goes too. */
  | { readonly kind: 'clear'; readonly at: Place }
  /** Adds to the list at that place: at its end, or before the entry with the id `before`. */
  | { readonly kind: 'add'; readonly at: Place; readonly value: unknown; readonly before?: string };

/** A change to a catalog, as data, so that it can be made again on a newer version. */
export interface Edit {
  /** The name of what is edited, for the list of versions. */
  readonly name: string;
  readonly changes: readonly Change[];
  /** For its preview, as plain text. */
  readonly notes?: readonly Text[];
  /** The version that the admin was looking at. Default: the live one. */
  readonly seen?: number | undefined;
}

/** A place that someone else has changed since the edit was made. `undefined` is no value. */
export interface Clash {
  readonly at: Place;
  readonly theirs: unknown;
  readonly yours: unknown;
}

type Step = Place[number];

function indexIn(list: readonly unknown[], step: Step): number {
  return typeof step === 'number' ? step : list.findIndex((entry) => isKeyed(entry) && entry.id === step);
}

function childOf(value: unknown, step: Step): unknown {
  if (Array.isArray(value)) return value[indexIn(value, step)];
  return isKeyed(value) && Object.hasOwn(value, step) ? value[step] : undefined;
}

export function valueIn(document: unknown, place: Place): unknown {
  return place.reduce(childOf, document);
}

function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length === 0;
}

/** A copy with another value at a place, or with none. An entry that its list lacks is added to the end. */
function withValue(parent: unknown, [step, ...rest]: Place, value: unknown): unknown {
  if (step === undefined) return value;
  const was = childOf(parent, step);
  if (was === undefined && value === undefined) return parent;
  const child = withValue(was, rest, value);
  const isEntry = typeof step === 'number' || (parent === undefined && childOf(child, 'id') === step);
  if (Array.isArray(parent) || isEntry) {
    const list: unknown[] = Array.isArray(parent) ? parent : [];
    const index = was === undefined ? list.length : indexIn(list, step);
    return child === undefined ? list.toSpliced(index, 1) : list.toSpliced(index, 1, child);
  }
  const keyed = isKeyed(parent) ? parent : {};
  // Left empty, a price would mean "free".
  if (value !== undefined || (child !== undefined && !isEmpty(child))) return { ...keyed, [step]: child };
  return Object.fromEntries(Object.entries(keyed).filter(([key]) => key !== step));
}

function withChange(document: unknown, change: Change): unknown {
  if (change.kind !== 'add') return withValue(document, change.at, change.kind === 'set' ? change.value : undefined);
  const found = valueIn(document, change.at);
  const list: unknown[] = Array.isArray(found) ? found : [];
  const index = change.before === undefined ? -1 : indexIn(list, change.before);
  return withValue(document, change.at, list.toSpliced(index < 0 ? list.length : index, 0, change.value));
}

/** Leaves `document` as it is. The result has yet to be checked. */
export function edited(document: Keyed, changes: readonly Change[]): Keyed {
  return changes.reduce(withChange, document) as Keyed;
}

/** What must be as the admin saw it, for a change to mean what they meant. Adding an entry with no id rests on nothing. */
function restsOn(change: Change, seen: Keyed, live: Keyed): Place | undefined {
  const id = change.kind === 'add' ? childOf(change.value, 'id') : undefined;
  const place = typeof id === 'string' ? [...change.at, id] : change.at;
  const end = place.findIndex((step, depth) => {
    const isEntry = Array.isArray(valueIn(seen, place.slice(0, depth)));
    const upToHere = place.slice(0, depth + 1);
    const isGone = isEntry && valueIn(seen, upToHere) !== undefined && valueIn(live, upToHere) === undefined;
    // A position names the same entry only while that entry is unchanged.
    return isGone || typeof step === 'number';
  });
  if (end >= 0) return place.slice(0, end + 1);
  return change.kind === 'add' && id === undefined ? undefined : place;
}

export interface Rebased {
  /** For the later version, with the edit's own value wherever the two clash. */
  readonly changes: Change[];
  readonly clashes: Clash[];
}

/** Carries changes that were meant for `seen` over to `live`, a later version. */
export function rebased(changes: readonly Change[], seen: Keyed, live: Keyed): Rebased {
  const meant = edited(seen, changes);
  const clashes = new Map<string, Clash>();
  const kept = changes.filter((change) => {
    const at = restsOn(change, seen, live);
    if (!at || isDeepStrictEqual(valueIn(seen, at), valueIn(live, at))) return true;
    // Positions may have moved on either side, so such a list is taken whole.
    const whole = typeof at.at(-1) === 'number' ? at.slice(0, -1) : at;
    const [was, theirs, yours] = [seen, live, meant].map((version) => valueIn(version, whole));
    const isClash = !isDeepStrictEqual(was, yours) && !isDeepStrictEqual(theirs, yours);
    if (isClash) clashes.set(JSON.stringify(whole), { at: whole, theirs, yours });
    return false;
  });
  const overriding = [...clashes.values()].map(({ at, yours }) => changeTo(at, yours));
  return { changes: [...kept, ...overriding], clashes: [...clashes.values()] };
}

/** Sets a value, or with `undefined` clears it. */
export function changeTo(at: Place, value: unknown): Change {
  return value === undefined ? { kind: 'clear', at } : { kind: 'set', at, value };
}

/** With positions for ids, as a catalog's errors have it. */
export function pathTo(document: unknown, place: Place): Path {
  return place.map((step, depth) => {
    const parent = valueIn(document, place.slice(0, depth));
    return Array.isArray(parent) ? indexIn(parent, step) : step;
  });
}
