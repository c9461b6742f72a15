import { type Decimal, scaled } from '../../kernel/decimal.ts';

export interface Drop {
  readonly id: string;
  readonly amount: number;
}

export interface Prize extends Drop {
  readonly weight: bigint;
}

/** Some of a tier's prizes, which between them take a set share of its drops. */
export interface Featured {
  readonly ids: readonly string[];
  readonly percent: Decimal;
  /** The counter that is 1 after a miss, when a miss guarantees the next. */
  readonly guarantee: string | undefined;
}

/** A draw picks a tier by weight, then one of its prizes by weight. A tier with no prizes drops nothing. */
export interface Tier {
  readonly rarity: string | undefined;
  readonly weight: bigint;
  readonly prizes: readonly Prize[];
  readonly featured?: Featured;
}

export interface PityRule {
  readonly rarity: string;
  /** The counter of draws since this rarity or a rarer one. Boxes in one group name the same counter. */
  readonly counter: string;
  readonly hard: number | undefined;
  /** `step` is in percentage points. */
  readonly soft: { readonly from: number; readonly step: Decimal } | undefined;
}

export interface DropTable {
  /** Where there is pity, one for each rarity, commonest first. */
  readonly tiers: readonly Tier[];
  /** Rarest first. */
  readonly pity: readonly PityRule[];
}

interface Written {
  readonly weight: Decimal;
}

export interface RarityPool extends Written {
  readonly rarity: string;
  readonly items: readonly (Written & { readonly id: string })[];
  readonly featured?: Featured;
}

/** A rarity with no weight keeps its tier if pity can give it. */
export function oddsTable(pools: readonly RarityPool[], pity: readonly PityRule[]): DropTable {
  const hasPity = ({ rarity }: RarityPool): boolean => pity.some((rule) => rule.rarity === rarity);
  return {
    tiers: withIntegerWeights(pools, hasPity).map(([{ rarity, items, featured }, weight]) => ({
      rarity,
      weight,
      prizes: withIntegerWeights(items).map(([{ id }, itemWeight]) => ({ id, amount: 1, weight: itemWeight })),
      featured,
    })),
    pity,
  };
}

/** A tier's featured prizes, and the others. */
export function splitFeatured({ prizes, featured }: Tier): [featured: readonly Prize[], others: readonly Prize[]] {
  if (!featured) return [[], prizes];
  const ids = new Set(featured.ids);
  return [prizes.filter(({ id }) => ids.has(id)), prizes.filter(({ id }) => !ids.has(id))];
}

export function prizeTable(prizes: readonly (Drop & Written & { readonly rarity: string | undefined })[]): DropTable {
  return {
    tiers: withIntegerWeights(prizes).map(([{ id, amount, rarity }, weight]) => ({
      rarity,
      weight,
      prizes: [{ id, amount, weight: 1n }],
    })),
    pity: [],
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
  // An item may win in every run, so they share its prize.
  const entries = items.map((item) => ({ ...item, prize: { id: item.id, amount: 1, weight: 1n } }));
  return {
    tiers: runEnds.map((end, index) => {
      const eligible = entries.filter((item) => item.threshold >= end);
      const topRank = eligible.reduce((rank, item) => Math.max(rank, item.rarity.rank), 0);
      const winners = eligible.filter((item) => item.rarity.rank === topRank);
      return {
        rarity: winners[0]?.rarity.id,
        weight: BigInt(end - (runEnds[index - 1] ?? 0)),
        prizes: winners.map(({ prize }) => prize),
      };
    }),
    pity: [],
  };
}

export function mostPlaces(entries: readonly Written[]): number {
  return entries.reduce((most, entry) => Math.max(most, entry.weight.places), 0);
}

/** Scales decimal weights to integers in the same proportions, and leaves out those of zero unless `isKept`. */
function withIntegerWeights<T extends Written>(entries: readonly T[], isKept?: (entry: T) => boolean): [T, bigint][] {
  const places = mostPlaces(entries);
  return entries
    .filter((entry) => entry.weight.digits > 0n || isKept?.(entry))
    .map((entry) => [entry, scaled(entry.weight, places)]);
}
