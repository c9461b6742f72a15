import { type Catalog, refOf } from '../../catalog/catalog.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { fold, type Searchable } from '../../kernel/names.ts';

/** How holdings come to a score. */
export interface Measure {
  /** What one of each thing is worth. */
  readonly weights: ReadonlyMap<string, number>;
  /** Whether every unit held counts, or each thing once if it was ever held. */
  readonly counts: 'units' | 'ever-held';
}

/** One ranking. Its id fits in a button. */
export type Board = Searchable & { readonly name: string } & (
    | { readonly kind: 'currency'; readonly currency: string; readonly measure: Measure }
    | { readonly kind: 'collection' | 'stat'; readonly measure: Measure }
    | { readonly kind: 'deal'; readonly currency: string }
  );

/** Never empty. An id of a board that is not a currency has a mark that no currency's id can have. */
export const boardsOf: (catalog: Catalog) => readonly Board[] = cachedFor((catalog) => {
  const { currencies, items, deals } = catalog.current;
  const named = (key: string, name: string): Searchable & { name: string } => ({
    id: refOf(key),
    name,
    foldedName: fold(name),
  });
  const dealt = [...new Set(deals.map(({ table }) => table.currency))];
  const collection: Board = {
    ...named('*collection', 'Collection'),
    kind: 'collection',
    measure: { weights: new Map(items.map(({ id }) => [id, 1])), counts: 'ever-held' },
  };
  const [first, ...others] = currencies.map(
    ({ id, name }): Board => ({
      ...named(id, name),
      kind: 'currency',
      currency: id,
      measure: { weights: new Map([[id, 1]]), counts: 'units' },
    }),
  );
  return [
    first as Board,
    ...(items.length > 0 ? [collection] : []),
    ...dealt.map((currency): Board => {
      const name = dealt.length === 1 ? 'Best deal' : `Best deal in ${catalog.get(currency).name}`;
      return { ...named(`*deal/${currency}`, name), kind: 'deal', currency };
    }),
    ...others,
    ...[...statsOf(catalog)].map(
      ([stat, weights]): Board => ({
        ...named(`*stat/${stat}`, stat),
        kind: 'stat',
        measure: { weights, counts: 'units' },
      }),
    ),
  ];
});

/** Retired items count too: their owners keep them. */
function statsOf({ things }: Catalog): Map<string, Map<string, number>> {
  const stats = new Map<string, Map<string, number>>();
  for (const item of things.filter((thing) => thing.kind === 'item')) {
    for (const [stat, value] of item.stats)
      stats.set(stat, (stats.get(stat) ?? new Map<string, number>()).set(item.id, value));
  }
  return stats;
}
