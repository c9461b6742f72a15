import { cachedFor } from './lazy.ts';
import { bestMatches, fold, type Searchable } from './names.ts';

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
    const [wanted, memory] = [fold(typed), memoryOf(among)];
    const known = memory.get(wanted);
    if (known) return known.best;
    const wider = memory.get(wanted.slice(0, -1).trimEnd())?.all ?? among;
    const all = wider.filter(({ id, foldedName }) => foldedName.includes(wanted) || id.startsWith(wanted));
    const best = bestMatches(wanted, all, most);
    if (memory.size >= MOST_REMEMBERED) memory.clear();
    memory.set(wanted, { all, best });
    return best;
  };
}
