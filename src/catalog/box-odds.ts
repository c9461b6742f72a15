import type { BundleJson } from '../kernel/bundle.ts';
import { baseOdds, longRunOdds } from '../rules/drops/odds.ts';
import type { Drop } from '../rules/drops/table.ts';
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
  const rarities = [...baseOdds(box.outline()).rarities.keys()].flatMap((id) => findRarity(catalog, id) ?? []);
  return box.drawnBy === 'odds' ? rarities : rarities.sort((a, b) => a.rank - b.rank);
}

export interface TopDrop {
  readonly of: { readonly rarity: Rarity } | { readonly prize: Drop };
  /** On average, with pity. */
  readonly draws: number;
  /** In smallest units, rounded to the nearest, for each way to pay. */
  readonly costs: readonly BundleJson[];
}

/** What it takes to get a box's rarest rarity or, where it lists prizes, its least likely one. */
export function topDropOf(catalog: Catalog, box: Box): TopDrop | undefined {
  const { rarities, prizes } = longRunOdds(box.outline());
  const taking = (of: TopDrop['of'], chance: number): TopDrop => ({
    of,
    draws: 1 / chance,
    costs: box.prices.map(({ cost }) => cost.map((units) => Math.round(units / chance / box.draws)).toJSON()),
  });
  if (box.drawnBy === 'prizes') {
    const prize = prizes.reduce((least, each) => (each.chance <= least.chance ? each : least));
    return taking({ prize }, prize.chance);
  }
  const rarity = raritiesOf(catalog, box).findLast(({ id }) => rarities.get(id));
  return rarity && taking({ rarity }, rarities.get(rarity.id) as number);
}
