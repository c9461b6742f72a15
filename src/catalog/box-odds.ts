import type { BundleJson } from '../kernel/bundle.ts';
import type { PerBox } from '../rules/drops/box-odds.ts';
import { meanOdds, perBox } from '../rules/drops/box-odds.ts';
import type { Odds } from '../rules/drops/odds.ts';
import { baseOdds, longRunOdds } from '../rules/drops/odds.ts';
import type { Recipe, TableSlot } from '../rules/drops/recipe.ts';
import { meanDraws } from '../rules/drops/recipe.ts';
import type { Drop } from '../rules/drops/table.ts';
import type { Catalog } from './catalog.ts';
import type { Box, Rarity, Slot } from './model.ts';

/** `undefined` for one that only history remembers. A retired thing keeps a rarity that the catalog has dropped. */
export function findRarity(catalog: Catalog, id: string): Rarity | undefined {
  return (
    catalog.current.rarities.find((rarity) => rarity.id === id) ??
    catalog.things.find((thing) => thing.rarity?.id === id)?.rarity
  );
}

/** It builds the slots' tables, which may be large. So hold on to none. */
export function recipeOf({ slots, special, newFirst }: Box): Recipe {
  const built = ({ table, draws }: Slot): TableSlot => ({ table: table(), draws });
  return {
    slots: slots.map(built),
    special: special && { percent: special.percent, slots: special.slots.map(built) },
    newFirst,
  };
}

/** Shares of all a box's draws. `outline` is quick, but lists only one item of each rarity in a slot with `odds`. */
export function baseOddsOf(box: Box, detail: 'outline' | 'table'): Odds {
  return meanOdds(box, (slot) => baseOdds(slot[detail]()));
}

/** The same, with pity and guarantees. */
export function longRunOddsOf(box: Box, detail: 'outline' | 'table'): Odds {
  return meanOdds(box, (slot) => longRunOdds(slot[detail]()));
}

/** By rarity, at base rates. */
export function raritiesPerBox(box: Box): Map<string, PerBox> {
  return perBox(box, (slot) => baseOdds(slot.outline()).rarities);
}

export function hasPity({ slots }: Box): boolean {
  return slots.some(({ pity }) => pity.length > 0);
}

/** The rarities that a box can give, commonest first. */
export function raritiesOf(catalog: Catalog, box: Box): Rarity[] {
  return raritiesIn(catalog, baseOddsOf(box, 'outline'), box);
}

/** Commonest first. A table made from `odds` is in that order already, even when a rarity has since been dropped. */
export function raritiesIn(catalog: Catalog, odds: Odds, { drawnBy }: Pick<Box, 'drawnBy'>): Rarity[] {
  const rarities = [...odds.rarities.keys()].flatMap((id) => findRarity(catalog, id) ?? []);
  return drawnBy === 'odds' ? rarities : rarities.sort((a, b) => a.rank - b.rank);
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
  const { rarities, prizes } = longRunOddsOf(box, 'outline');
  const taking = (of: TopDrop['of'], chance: number): TopDrop => ({
    of,
    draws: 1 / chance,
    costs: box.prices.map(({ cost }) => cost.map((units) => Math.round(units / chance / meanDraws(box))).toJSON()),
  });
  if (box.drawnBy === 'prizes') {
    const prize = prizes.reduce((least, each) => (each.chance <= least.chance ? each : least));
    return taking({ prize }, prize.chance);
  }
  const rarity = raritiesOf(catalog, box).findLast(({ id }) => rarities.get(id));
  return rarity && taking({ rarity }, rarities.get(rarity.id) as number);
}
