import { type Catalog, refOf } from '../../catalog/catalog.ts';
import { findNamed, type Named } from '../../engine/game/lookup.ts';
import { cachedFor } from '../../kernel/lazy.ts';

/** How holdings come to a score. */
export interface Measure {
  /** What one of each thing is worth. */
  readonly weights: ReadonlyMap<string, number>;
  /** Whether every unit held counts, or each thing once if it was ever held. */
  readonly counts: 'units' | 'ever-held';
}

/** One ranking. Its id fits in a button. */
export type Board = HoldingsBoard | { readonly id: string; readonly kind: 'deal'; readonly currency: string };

export type HoldingsBoard = { readonly id: string; readonly measure: Measure } & (
  | { readonly kind: 'currency'; readonly currency: string }
  | { readonly kind: 'stat'; readonly stat: string }
  | { readonly kind: 'collection' }
);

/** A board's name depends on the reader's language, so what they typed comes with the names that they know. */
export type BoardChoice = { readonly id: string } | { readonly typed: string; readonly names: readonly Named[] };

/** Never empty. An id of a board that is not a currency has a mark that no currency's id can have. */
export const boardsOf: (catalog: Catalog) => readonly Board[] = cachedFor((catalog) => {
  const { currencies, items, deals } = catalog.current;
  const dealt = [...new Set(deals.map(({ table }) => table.currency))];
  const collection: Board = {
    id: refOf('*collection'),
    kind: 'collection',
    measure: { weights: new Map(items.map(({ id }) => [id, 1])), counts: 'ever-held' },
  };
  const [first, ...others] = currencies.map(
    ({ id }): Board => ({
      id: refOf(id),
      kind: 'currency',
      currency: id,
      measure: { weights: new Map([[id, 1]]), counts: 'units' },
    }),
  );
  return [
    first as Board,
    ...(items.length > 0 ? [collection] : []),
    ...dealt.map((currency): Board => ({ id: refOf(`*deal/${currency}`), kind: 'deal', currency })),
    ...others,
    ...[...statsOf(catalog)].map(
      ([stat, weights]): Board => ({
        id: refOf(`*stat/${stat}`),
        kind: 'stat',
        stat,
        measure: { weights, counts: 'units' },
      }),
    ),
  ];
});

/** With no board chosen, or one that has left the catalog, it is the first. */
export function chooseBoard(catalog: Catalog, choice?: BoardChoice): Board {
  const boards = boardsOf(catalog);
  if (choice && 'typed' in choice) {
    // A long currency id is typed in full, but is not the board's id.
    const ofCurrency = boards.find((board) => board.kind === 'currency' && board.currency === choice.typed);
    return ofCurrency ?? chooseBoard(catalog, findNamed(choice.typed, choice.names, 'leaderboard'));
  }
  return boards.find(({ id }) => id === choice?.id) ?? (boards[0] as Board);
}

/** Retired items count too: their owners keep them. */
function statsOf({ things }: Catalog): Map<string, Map<string, number>> {
  const stats = new Map<string, Map<string, number>>();
  for (const item of things.filter((thing) => thing.kind === 'item')) {
    for (const [stat, value] of item.stats)
      stats.set(stat, (stats.get(stat) ?? new Map<string, number>()).set(item.id, value));
  }
  return stats;
}
