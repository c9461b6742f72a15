import { scaled, toNumber } from '../../kernel/decimal.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { sharesOf } from '../../kernel/random/weighted.ts';
import { add } from '../../kernel/tally.ts';
import { baseShares, longRunShares } from './long-run.ts';
import { type Counters, weigherOf } from './pity.ts';
import {
  type Drop,
  type DropTable,
  type Featured,
  mostPlaces,
  type Prize,
  type RarityPool,
  splitFeatured,
  type Tier,
} from './table.ts';

// Everything here is read from the very table that is drawn from, so the odds shown are the odds used.

export interface PrizeChance extends Drop {
  readonly chance: number;
}

/** Chances for one draw, as fractions of 1. */
export interface Odds {
  readonly rarities: ReadonlyMap<string, number>;
  readonly prizes: readonly PrizeChance[];
  readonly nothing: number;
}

/** With no pity built up and no guarantee owed. */
export const baseOdds: (table: DropTable) => Odds = cachedFor((table) => oddsOf(table, baseShares(table), statedShare));

/** The rates that a player who keeps opening this box tends to, with pity and guarantees. */
export const longRunOdds: (table: DropTable) => Odds = cachedFor((table) =>
  remembers(table) ? longRunOddsFrom(table, longRunShares(table)) : baseOdds(table),
);

/** The same, when its tiers' long-run shares are already known. */
export function longRunOddsFrom(table: DropTable, shares: readonly number[]): Odds {
  // With a guarantee, each featured drop takes one try, and a second if the first missed.
  return oddsOf(table, shares, (featured) =>
    featured.guarantee === undefined ? statedShare(featured) : 1 / (2 - statedShare(featured)),
  );
}

/** For the next draw of a player with these counters. */
export function nextOdds(table: DropTable, counters: Counters): Odds {
  if (!remembers(table)) return baseOdds(table);
  return oddsOf(table, sharesOf(weigherOf(table)(counters).weights), (featured) =>
    featured.guarantee !== undefined && counters.get(featured.guarantee) ? 1 : statedShare(featured),
  );
}

/** One thing in two amounts is two prizes. */
export function prizeKey({ id, amount }: Drop): string {
  return amount === 1 ? id : `${id}:${amount}`;
}

/** The chance of each id, in any amount. */
export function chancesById({ prizes }: Odds): Map<string, number> {
  const chances = new Map<string, number>();
  for (const { id, chance } of prizes) add(chances, id, chance);
  return chances;
}

/** Gives one item's part of its rarity's chance, as `baseOdds` has it. Only the pool's totals are kept, not its items. */
export function sharesInPool({
  items,
  featured,
}: RarityPool): (item: RarityPool['items'][number], chance: number) => number {
  const places = mostPlaces(items);
  const ids = new Set(featured?.ids);
  const part = featured ? statedShare(featured) : 0;
  let [ofFeatured, ofOthers] = [0n, 0n];
  for (const { id, weight } of items) {
    if (ids.has(id)) ofFeatured += scaled(weight, places);
    else ofOthers += scaled(weight, places);
  }
  return ({ id, weight }, chance) => {
    const [share, total] = ids.has(id) ? [part, ofFeatured] : [1 - part, ofOthers];
    return chance * share * (Number(scaled(weight, places)) / Number(total));
  };
}

/** Whether a draw can depend on those before it. */
export function remembers({ pity, tiers }: DropTable): boolean {
  return pity.length > 0 || tiers.some((tier) => tier.featured?.guarantee !== undefined);
}

export function statedShare({ percent }: Featured): number {
  return toNumber({ ...percent, places: percent.places + 2 });
}

function oddsOf({ tiers }: DropTable, shares: readonly number[], featuredShare: (featured: Featured) => number): Odds {
  const rarities = new Map<string, number>();
  const prizes = new Map<string, PrizeChance>();
  let nothing = 0;
  const share = (among: readonly Prize[], chance: number): void => {
    const parts = sharesOf(among.map((prize) => prize.weight));
    for (const [index, { id, amount }] of among.entries()) {
      const key = prizeKey({ id, amount });
      prizes.set(key, { id, amount, chance: (prizes.get(key)?.chance ?? 0) + chance * (parts[index] as number) });
    }
  };
  for (const [index, chance] of shares.entries()) {
    const tier = tiers[index] as Tier;
    if (tier.rarity !== undefined) add(rarities, tier.rarity, chance);
    if (tier.prizes.length === 0) nothing += chance;
    const [featured, others] = splitFeatured(tier);
    const part = tier.featured ? featuredShare(tier.featured) : 0;
    share(featured, chance * part);
    share(others, chance * (1 - part));
  }
  return { rarities, prizes: [...prizes.values()], nothing };
}
