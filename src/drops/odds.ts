import { cachedFor } from '../core/lazy.ts';
import { totalWeight } from '../random/weighted.ts';
import type { Drop, DropTable } from './table.ts';

export interface PrizeChance extends Drop {
  readonly chance: number;
}

/** Chances for one draw, as fractions of 1. */
export interface BaseOdds {
  readonly rarities: ReadonlyMap<string, number>;
  readonly prizes: readonly PrizeChance[];
  readonly nothing: number;
}

/** Read from the very table that is drawn from, so the odds shown are the odds used. */
export const baseOdds: (table: DropTable) => BaseOdds = cachedFor((table) => {
  const total = Number(totalWeight(table.tiers));
  const rarities = new Map<string, number>();
  const prizes = new Map<string, PrizeChance>();
  let nothing = 0;
  for (const tier of table.tiers) {
    const tierChance = Number(tier.weight) / total;
    if (tier.rarity !== undefined) rarities.set(tier.rarity, (rarities.get(tier.rarity) ?? 0) + tierChance);
    if (tier.prizes.length === 0) nothing += tierChance;
    const tierTotal = Number(totalWeight(tier.prizes));
    for (const { id, amount, weight } of tier.prizes) {
      const key = `${id}:${amount}`;
      const chance = (prizes.get(key)?.chance ?? 0) + (tierChance * Number(weight)) / tierTotal;
      prizes.set(key, { id, amount, chance });
    }
  }
  return { rarities, prizes: [...prizes.values()], nothing };
});
