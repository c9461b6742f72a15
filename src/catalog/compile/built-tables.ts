import { LRUCache } from 'lru-cache';
import type { DropTable } from '../../rules/drops/table.ts';
import type { Contents } from '../model.ts';

/** About 50 MB, with the pickers and odds that are kept for as long as their table is. */
export const MOST_BUILT_PRIZES = 200_000;

// For the whole process, as its memory is. 500 boxes over 50,000 items would come to gigabytes.
const built = new LRUCache<symbol, DropTable>({
  maxSize: MOST_BUILT_PRIZES,
  sizeCalculation: ({ tiers }) =>
    Math.min(
      tiers.reduce((size, { prizes }) => size + 1 + prizes.length, 1),
      MOST_BUILT_PRIZES / 2,
    ),
});

/** Builds a table when it is asked for, and again if it has given way to others since. */
export function builtOnDemand(build: () => DropTable): Pick<Contents, 'table' | 'hasTable'> {
  const key = Symbol();
  return {
    hasTable: () => built.has(key),
    table(): DropTable {
      const known = built.get(key);
      if (known) return known;
      const table = build();
      built.set(key, table);
      return table;
    },
  };
}
