import type { BundleJson } from '../core/bundle.ts';
import { baseOdds, longRunOdds } from '../drops/odds.ts';
import type { Catalog } from './catalog.ts';
import type { Box, Rarity } from './model.ts';

/** `undefined` for one that only history remembers. A retired thing keeps a rarity that the catalog has dropped. */
export function findRarity(catalog: Catalog, id: string): Rarity | undefined {
  return (
    catalog.current.rarities.find((rarity) => rarity.id === id) ??
    catalog.things.find((thing) => thing.rarity?.id === id)?.rarity
  );
}

/** The rarities that a box can give, commonest first. */
export function raritiesOf(catalog: Catalog, box: Box): Rarity[] {
  const rarities = [...baseOdds(box.table()).rarities.keys()].flatMap((id) => findRarity(catalog, id) ?? []);
  return box.drawnBy === 'odds' ? rarities : rarities.sort((a, b) => a.rank - b.rank);
}

export interface TopDrop {
  readonly rarity: Rarity;
  /** On average, with pity. */
  readonly draws: number;
  /** In smallest units, rounded to the nearest, for each way to pay. */
  readonly costs: readonly BundleJson[];
}

/** What it takes to get the rarest rarity that a box can give. */
export function topDropOf(catalog: Catalog, box: Box): TopDrop | undefined {
  const chances = longRunOdds(box.table()).rarities;
  const rarity = raritiesOf(catalog, box).findLast(({ id }) => chances.get(id));
  if (!rarity) return undefined;
  const draws = 1 / (chances.get(rarity.id) as number);
  const costs = box.prices.map(({ cost }) => cost.map((units) => Math.round((units * draws) / box.draws)).toJSON());
  return { rarity, draws, costs };
}
