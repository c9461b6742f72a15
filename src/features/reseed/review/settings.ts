import { differingKeys } from '../../../catalog/diff.ts';
import { isKeyed, type Keyed } from '../../../catalog/problem.ts';

/** These hold amounts by id, and are read whole. */
const BUNDLES = ['start', 'daily', 'give'];

export interface SettingChange {
  /** Such as `daily`, `spawns.seconds` or `streak day 7`. */
  readonly place: string;
  readonly from: unknown;
  readonly to: unknown;
}

/** The smallest parts of one of the catalog's own keys that differ, as a whole streak is too long to compare by eye. */
export function changesWithin(key: string, from: unknown, to: unknown): SettingChange[] {
  const partsOf = (value: unknown): Keyed => Object.fromEntries(partsIn(key, value));
  const [before, after] = [partsOf(from), partsOf(to)];
  const places = from === undefined || to === undefined ? [] : differingKeys(before, after);
  if (places.length === 0) return [{ place: key, from, to }];
  return places.map((place) => ({ place, from: before[place], to: after[place] }));
}

function partsIn(place: string, value: unknown): [string, unknown][] {
  // A streak's days, and the roles that are paid.
  if (Array.isArray(value) && value.every((each) => isKeyed(each) && 'give' in each))
    return value.map(({ give, ...which }) => [[place, ...Object.entries(which).flat()].join(' '), give]);
  if (!isKeyed(value) || BUNDLES.includes(place.split('.').at(-1) as string)) return [[place, value]];
  return Object.entries(value).flatMap(([key, part]) => partsIn(`${place}.${key}`, part));
}
