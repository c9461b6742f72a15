import type { Box, Thing } from '../../catalog/model.ts';
import { isOnSale } from '../../catalog/sale.ts';
import type { Server } from '../../engine/game/player.ts';
import type { Steps } from '../../kernel/steps.ts';

export interface Source {
  readonly box: Box;
  /** For one draw, before pity. */
  readonly chance: number;
  readonly isOnSale: boolean;
}

/** A box adds up its items' weights to give a chance, so the search ends at this many, however many there are. */
const MOST_SOURCES = 8;

/** For each item, boxes that drop it: those on sale first, then by chance. */
export function* sourcesOf<T extends Thing>(items: readonly T[], { catalog, now }: Server): Steps<Map<T, Source[]>> {
  const boxes = catalog.current.boxes.map((box) => ({ box, isOnSale: isOnSale(box, now) })).sort(onSaleFirst);
  const byItem = new Map(items.map((item): [T, Source[]] => [item, []]));
  for (const [item, sources] of byItem) {
    for (const candidate of boxes) {
      const chance = candidate.box.chanceOf(item.id);
      if (chance) sources.push({ ...candidate, chance });
      if (sources.length === MOST_SOURCES) break;
      yield;
    }
    sources.sort((a, b) => onSaleFirst(a, b) || b.chance - a.chance);
  }
  return byItem;
}

function onSaleFirst(a: Pick<Source, 'isOnSale'>, b: Pick<Source, 'isOnSale'>): number {
  return Number(b.isOnSale) - Number(a.isOnSale);
}
