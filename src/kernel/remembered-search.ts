import { cachedFor } from './lazy.ts';
import { bestMatches, type Searchable, searchForm } from './names.ts';

interface Found<T> {
  readonly all: readonly T[];
  readonly best: readonly T[];
}

const MOST_REMEMBERED = 200;

/**
 * `bestMatches` for a long list that does not change. Text searched for before costs a lookup, and each further
 * keystroke looks only through what the one before it matched.
 */
export function rememberedSearch<T extends Searchable>(
  most: number,
): (typed: string, among: readonly T[]) => readonly T[] {
  const memoryOf = cachedFor((_among: readonly T[]) => new Map<string, Found<T>>());
  return (typed, among) => {
    const [wanted, memory] = [searchForm(typed), memoryOf(among)];
    const known = memory.get(wanted);
    if (known) return known.best;
    const wider = memory.get(wanted.slice(0, -1).trimEnd())?.all ?? mentioning(wanted, among);
    const all = wider.filter(({ id, foldedName }) => foldedName.includes(wanted) || id.startsWith(wanted));
    const best = bestMatches(wanted, all, most);
    if (memory.size >= MOST_REMEMBERED) memory.clear();
    memory.set(wanted, { all, best });
    return best;
  };
}

/** Every id and name in one text, which is several times quicker to search than each of them in turn. */
const joinedOf = cachedFor((among: readonly Searchable[]) => {
  const lines = among.map(({ id, foldedName }) => `${id} ${foldedName}\n`);
  const ends: number[] = [];
  for (const line of lines) ends.push((ends.at(-1) ?? 0) + line.length);
  return { text: lines.join(''), ends };
});

/** Those that have the text anywhere in their id and name, which includes all that match it. */
function mentioning<T extends Searchable>(wanted: string, among: readonly T[]): T[] {
  const { text, ends } = joinedOf(among);
  const found: T[] = [];
  let at = text.indexOf(wanted);
  for (let index = 0; at >= 0 && index < among.length; index++) {
    const end = ends[index] as number;
    if (at >= end) continue;
    found.push(among[index] as T);
    at = text.indexOf(wanted, end);
  }
  return found;
}
