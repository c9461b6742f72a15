import type { Box, Item } from '../../catalog/model.ts';
import { isOnSale } from '../../catalog/sale.ts';
import type { Server } from '../../engine/game/player.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { baseOdds } from '../../rules/drops/odds.ts';

export interface Source {
  readonly box: Box;
  /** For one draw, before pity. */
  readonly chance: number;
  readonly isOnSale: boolean;
}

/** Asking a box builds its table, so the search ends at this many, however many boxes a catalog has. */
const MOST_SOURCES = 8;

const chancesIn = cachedFor((box: Box) => {
  const chances = new Map<string, number>();
  for (const { id, chance } of baseOdds(box.table()).prizes) chances.set(id, (chances.get(id) ?? 0) + chance);
  return chances;
});

/** Boxes that drop the item: those on sale first, then by chance. */
export function sourcesOf(item: Item, { catalog, now }: Server): Source[] {
  const boxes = catalog.current.boxes
    .filter((box) => box.drawnBy !== 'odds' || item.weight.digits > 0n)
    .map((box) => ({ box, isOnSale: isOnSale(box, now) }))
    .sort(onSaleFirst);
  const sources: Source[] = [];
  for (const candidate of boxes) {
    const chance = chancesIn(candidate.box).get(item.id);
    if (chance) sources.push({ ...candidate, chance });
    if (sources.length === MOST_SOURCES) break;
  }
  return sources.sort((a, b) => onSaleFirst(a, b) || b.chance - a.chance);
}

function onSaleFirst(a: Pick<Source, 'isOnSale'>, b: Pick<Source, 'isOnSale'>): number {
  return Number(b.isOnSale) - Number(a.isOnSale);
}
