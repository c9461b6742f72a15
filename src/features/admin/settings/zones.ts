import { rawTimeZones } from '@vvo/tzdb';
import { lazy } from '../../../kernel/lazy.ts';
import { searchForm } from '../../../kernel/names.ts';
import { defineRefusal } from '../../../kernel/refusal.ts';

export const unknownTimeZone = defineRefusal<{ typed: string; candidates: readonly string[] }>('unknown-time-zone');

export interface Zone {
  readonly id: string;
  /** Its country and largest cities, where they are known. */
  readonly about: string;
}

/** `Intl` takes other abbreviations too, but BST is then Bangladesh and not Britain. */
const ABBREVIATED_ZONES = ['CET', 'EET', 'EST', 'GMT', 'HST', 'MET', 'MST', 'PRC', 'ROC', 'ROK', 'UCT', 'UTC', 'WET'];

const searchable = (text: string): string => searchForm(text.replaceAll('_', ' '));

const knownZones = lazy(() => {
  const described = rawTimeZones.map(({ name, countryName, mainCities, alternativeName }) => ({
    id: name,
    about: [countryName, ...mainCities.slice(0, 2)].filter(Boolean).join(', '),
    words: [name, name.replace(/.*\//, ''), countryName, alternativeName, ...mainCities].map(searchable),
  }));
  const others = [...new Set([...Intl.supportedValuesOf('timeZone'), ...rawTimeZones.flatMap(({ group }) => group)])]
    .filter((id) => id !== 'UTC' && !described.some((zone) => zone.id === id))
    .map((id) => ({ id, about: '', words: [searchable(id)] }));
  return [{ id: 'UTC', about: '', words: ['utc'] }, ...described, ...others];
});

/** By a zone's id, its name, its country or a large city in it. Whole words come first. */
export function zonesLike(typed: string, most: number): Zone[] {
  const wanted = searchable(typed);
  const where = (fits: (word: string) => boolean): Zone[] => knownZones().filter(({ words }) => words.some(fits));
  const found = new Set([...where((word) => word === wanted), ...where((word) => word.includes(wanted))]);
  return [...found].filter(({ id }) => isAccepted(id)).slice(0, most);
}

/** Takes any zone that `Intl` does, in any letter case. */
export function zoneNamed(typed: string): string {
  const id = knownZones().find(({ words }) => words[0] === searchable(typed))?.id ?? typed.trim().replaceAll(' ', '_');
  const isUnclear = id.length === 3 && !ABBREVIATED_ZONES.includes(id.toUpperCase());
  // Only some versions of Node.js take an offset, and the setting must outlast a change of version.
  if (!isUnclear && /^[a-z]/i.test(id) && isAccepted(id)) return id;
  throw unknownTimeZone({ typed, candidates: zonesLike(typed, 10).map((zone) => zone.id) });
}

const accepted = new Set(Intl.supportedValuesOf('timeZone'));

function isAccepted(timeZone: string): boolean {
  try {
    return accepted.has(timeZone) || Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}
