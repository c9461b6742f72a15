import { raritiesOf, type TopDrop, topDropOf } from '../../catalog/box-odds.ts';
import type { Catalog } from '../../catalog/catalog.ts';
import type { Box, Rarity, Thing } from '../../catalog/model.ts';
import { countersOf } from '../../engine/game/luck.ts';
import type { Player } from '../../engine/game/player.ts';
import { longRunShares } from '../../rules/drops/long-run.ts';
import { baseOdds, longRunOdds, longRunOddsFrom, nextOdds, remembers, statedShare } from '../../rules/drops/odds.ts';
import type { Counters } from '../../rules/drops/pity.ts';
import type { PityRule } from '../../rules/drops/table.ts';

/** A box's odds as they stand for one player. Every chance is for one draw, as a fraction of 1. */
export interface BoxOdds {
  readonly box: Box;
  /** Rarest first. */
  readonly rarities: readonly RarityOdds[];
  readonly prizes: readonly PrizeOdds[];
  /** The chance of a prize that has no rarity. */
  readonly unranked: number;
  readonly nothing: number;
  readonly topDrop: TopDrop | undefined;
  readonly sharesPityWith: readonly Box[];
}

export interface RarityOdds {
  readonly rarity: Rarity;
  readonly chance: number;
  /** With pity, for a player who keeps opening the box. */
  readonly longRun: number;
  /** For this player's next draw. */
  readonly next: number;
  readonly pity: readonly PityProgress[];
  readonly featured: FeaturedOdds | undefined;
}

export interface PityProgress extends Pick<PityRule, 'hard' | 'soft'> {
  readonly misses: number;
  /** Within how many draws the rarity is certain, if it ever is. */
  readonly left: number | undefined;
}

export interface FeaturedOdds {
  readonly things: readonly Thing[];
  /** Of the rarity's drops. */
  readonly share: number;
  readonly isCertainAfterMiss: boolean;
  readonly isCertainNext: boolean;
}

export interface PrizeOdds {
  readonly thing: Thing;
  readonly amount: number;
  readonly chance: number;
  /** Absent when the box has neither pity nor a guarantee. */
  readonly longRun: number | undefined;
  readonly isFeatured: boolean;
}

/** A retired box matters only to those who have had one. */
export function boxesKnownTo({ catalog, everHeld }: Player): Box[] {
  return catalog.every('box').filter((box) => !box.retired || everHeld.has(box.id));
}

export function oddsFor(player: Player, box: Box): BoxOdds {
  const { catalog } = player;
  const prizes = prizeOdds(catalog, box);
  return {
    box,
    rarities: rarityOdds(catalog, box, countersOf(player)),
    prizes,
    unranked: prizes.reduce((sum, { thing, chance }) => sum + (thing.rarity ? 0 : chance), 0),
    nothing: baseOdds(box.outline()).nothing,
    topDrop: topDropOf(catalog, box),
    sharesPityWith: catalog.current.boxes.filter(
      (other) => other.id !== box.id && other.pityGroups.some((group) => box.pityGroups.includes(group)),
    ),
  };
}

function rarityOdds(catalog: Catalog, box: Box, counters: Counters): RarityOdds[] {
  const table = box.outline();
  const [base, longRun, next] = [baseOdds(table), longRunOdds(table), nextOdds(table, counters)];
  return raritiesOf(catalog, box)
    .toReversed()
    .map((rarity) => ({
      rarity,
      chance: base.rarities.get(rarity.id) ?? 0,
      longRun: longRun.rarities.get(rarity.id) ?? 0,
      next: next.rarities.get(rarity.id) ?? 0,
      pity: box.pity.filter((rule) => rule.rarity === rarity.id).map((rule) => pityProgress(rule, counters)),
      featured: featuredOdds(catalog, box, rarity, counters),
    }));
}

function pityProgress({ counter, hard, soft }: PityRule, counters: Counters): PityProgress {
  const misses = counters.get(counter) ?? 0;
  return { hard, soft, misses, left: hard === undefined ? undefined : Math.max(1, hard - misses) };
}

function featuredOdds(catalog: Catalog, box: Box, rarity: Rarity, counters: Counters): FeaturedOdds | undefined {
  const featured = box.outline().tiers.find((tier) => tier.rarity === rarity.id)?.featured;
  if (!featured) return undefined;
  const { ids, guarantee } = featured;
  return {
    things: ids.map((id) => catalog.get(id)),
    share: statedShare(featured),
    isCertainAfterMiss: guarantee !== undefined,
    isCertainNext: guarantee !== undefined && Boolean(counters.get(guarantee)),
  };
}

function prizeOdds(catalog: Catalog, box: Box): PrizeOdds[] {
  const table = box.table();
  const longRun = remembers(table) ? longRunOddsFrom(table, longRunShares(box.outline())).prizes : undefined;
  const featured = new Set(table.tiers.flatMap((tier) => tier.featured?.ids ?? []));
  return baseOdds(table).prizes.map(({ id, amount, chance }, index) => ({
    thing: catalog.get(id),
    amount,
    chance,
    longRun: longRun && (longRun[index]?.chance ?? 0),
    isFeatured: featured.has(id),
  }));
}
