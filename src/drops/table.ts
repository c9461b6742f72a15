import { type Decimal, scaled } from '../core/decimal.ts';

export interface Drop {
  readonly id: string;
  readonly amount: number;
}

export interface Prize extends Drop {
  readonly weight: bigint;
}

/** A draw picks a tier by weight, then one of its prizes by weight. A tier with no prizes drops nothing. */
export interface Tier {
  readonly rarity: string | undefined;
  readonly weight: bigint;
  readonly prizes: readonly Prize[];
}

export interface DropTable {
  readonly tiers: readonly Tier[];
}

interface Written {
  readonly weight: Decimal;
}

export interface RarityPool extends Written {
  readonly rarity: string;
  readonly items: readonly (Written & { readonly id: string })[];
}

export function oddsTable(pools: readonly RarityPool[]): DropTable {
  return {
    tiers: withIntegerWeights(pools).map(([{ rarity, items }, weight]) => ({
      rarity,
      weight,
      prizes: withIntegerWeights(items).map(([{ id }, itemWeight]) => ({ id, amount: 1, weight: itemWeight })),
    })),
  };
}

export function prizeTable(prizes: readonly (Drop & Written & { readonly rarity: string | undefined })[]): DropTable {
  return {
    tiers: withIntegerWeights(prizes).map(([{ id, amount, rarity }, weight]) => ({
      rarity,
      weight,
      prizes: [{ id, amount, weight: 1n }],
    })),
  };
}

export interface Threshold {
  readonly id: string;
  readonly rarity: { readonly id: string; readonly rank: number };
  readonly threshold: number;
}

/** Each run of rolls with the same eligible items is one tier, so the shares are exact with small weights. */
export function thresholdTable(items: readonly Threshold[]): DropTable {
  const runEnds = [...new Set([...items.map((item) => item.threshold), 100])].sort((a, b) => a - b);
  return {
    tiers: runEnds.map((end, index) => {
      const eligible = items.filter((item) => item.threshold >= end);
      const topRank = eligible.reduce((rank, item) => Math.max(rank, item.rarity.rank), 0);
      const winners = eligible.filter((item) => item.rarity.rank === topRank);
      return {
        rarity: winners[0]?.rarity.id,
        weight: BigInt(end - (runEnds[index - 1] ?? 0)),
        prizes: winners.map(({ id }) => ({ id, amount: 1, weight: 1n })),
      };
    }),
  };
}

/** Scales decimal weights to integers in the same proportions, and leaves out those of zero. */
function withIntegerWeights<T extends Written>(entries: readonly T[]): [T, bigint][] {
  const places = entries.reduce((most, entry) => Math.max(most, entry.weight.places), 0);
  return entries.filter((entry) => entry.weight.digits > 0n).map((entry) => [entry, scaled(entry.weight, places)]);
}
