import { baseOddsOf, raritiesIn, raritiesOf, raritiesPerBox, type TopDrop, topDropOf } from '../../catalog/box-odds.ts';
import type { Catalog } from '../../catalog/catalog.ts';
import type { Box, Rarity, Slot, Thing } from '../../catalog/model.ts';
import { countersOf } from '../../engine/game/luck.ts';
import type { Player } from '../../engine/game/player.ts';
import type { PerBox } from '../../rules/drops/box-odds.ts';
import { perBox } from '../../rules/drops/box-odds.ts';
import { longRunShares } from '../../rules/drops/long-run.ts';
import type { PrizeChance } from '../../rules/drops/odds.ts';
import {
  baseOdds,
  longRunOdds,
  longRunOddsFrom,
  nextOdds,
  prizeKey,
  remembers,
  statedShare,
} from '../../rules/drops/odds.ts';
import type { Counters } from '../../rules/drops/pity.ts';
import { everySlot } from '../../rules/drops/recipe.ts';
import type { PityRule } from '../../rules/drops/table.ts';

/** A box's odds as they stand for one player. Every chance is a fraction of 1. */
export interface BoxOdds {
  readonly box: Box;
  readonly slots: readonly SlotOdds[];
  readonly specialSlots: readonly SlotOdds[];
  /** At base rates, rarest first. */
  readonly perBox: readonly (PerBox & { readonly rarity: Rarity })[];
  readonly prizes: readonly PrizeOdds[];
  readonly topDrop: TopDrop | undefined;
}

/** Chances for one draw. */
export interface SlotOdds {
  readonly slot: Slot;
  /** Rarest first. */
  readonly rarities: readonly RarityOdds[];
  /** The chance of a prize that has no rarity. */
  readonly unranked: number;
  readonly nothing: number;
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
  /** For one draw or, in a booster, of at least one in a box. */
  readonly chance: number;
  /** Whether `newFirst` puts it before the others of its rarity, for this player. */
  readonly comesFirst: boolean;
  /** Absent in a booster, and when the box has neither pity nor a guarantee. */
  readonly longRun: number | undefined;
  readonly isFeatured: boolean;
}

/** A retired box matters only to those who have had one. */
export function boxesKnownTo({ catalog, everHeld }: Player): Box[] {
  return catalog.every('box').filter((box) => !box.retired || everHeld.has(box.id));
}

export function oddsFor(player: Player, box: Box): BoxOdds {
  const { catalog } = player;
  const counters = countersOf(player);
  const inBox = raritiesPerBox(box);
  const oddsIn = (slot: Slot): SlotOdds => slotOdds(catalog, box, slot, counters);
  return {
    box,
    slots: box.slots.map(oddsIn),
    specialSlots: box.special?.slots.map(oddsIn) ?? [],
    perBox: raritiesOf(catalog, box)
      .toReversed()
      .map((rarity) => ({ rarity, ...(inBox.get(rarity.id) as PerBox) })),
    prizes: prizeOdds(player, box),
    topDrop: topDropOf(catalog, box),
  };
}

function slotOdds(catalog: Catalog, box: Box, slot: Slot, counters: Counters): SlotOdds {
  const { prizes, nothing } = baseOdds(slot.outline());
  const sharesGroup = ({ pityGroups }: Slot): boolean => pityGroups.some((group) => slot.pityGroups.includes(group));
  return {
    slot,
    rarities: rarityOdds(catalog, slot, counters),
    unranked: prizes.reduce((sum, { id, chance }) => sum + (catalog.get(id).rarity ? 0 : chance), 0),
    nothing,
    sharesPityWith: catalog.current.boxes.filter((other) => other.id !== box.id && other.slots.some(sharesGroup)),
  };
}

function rarityOdds(catalog: Catalog, slot: Slot, counters: Counters): RarityOdds[] {
  const table = slot.outline();
  const [base, longRun, next] = [baseOdds(table), longRunOdds(table), nextOdds(table, counters)];
  return raritiesIn(catalog, base, slot)
    .toReversed()
    .map((rarity) => ({
      rarity,
      chance: base.rarities.get(rarity.id) ?? 0,
      longRun: longRun.rarities.get(rarity.id) ?? 0,
      next: next.rarities.get(rarity.id) ?? 0,
      pity: slot.pity.filter((rule) => rule.rarity === rarity.id).map((rule) => pityProgress(rule, counters)),
      featured: featuredOdds(catalog, slot, rarity, counters),
    }));
}

function pityProgress({ counter, hard, soft }: PityRule, counters: Counters): PityProgress {
  const misses = counters.get(counter) ?? 0;
  return { hard, soft, misses, left: hard === undefined ? undefined : Math.max(1, hard - misses) };
}

function featuredOdds(catalog: Catalog, slot: Slot, rarity: Rarity, counters: Counters): FeaturedOdds | undefined {
  const featured = slot.outline().tiers.find((tier) => tier.rarity === rarity.id)?.featured;
  if (!featured) return undefined;
  const { ids, guarantee } = featured;
  return {
    things: ids.map((id) => catalog.get(id)),
    share: statedShare(featured),
    isCertainAfterMiss: guarantee !== undefined,
    isCertainNext: guarantee !== undefined && Boolean(counters.get(guarantee)),
  };
}

function prizeOdds({ catalog, everHeld }: Player, box: Box): PrizeOdds[] {
  const featured = new Set(everySlot(box).flatMap((slot) => slot.featuredIds));
  const picked = box.newFirst ? everySlot(box).filter(({ drawnBy }) => drawnBy !== 'prizes') : [];
  const { prizes, longRun } = box.drawnBy === 'contents' ? boosterChances(box) : drawChances(box.slots[0]);
  return prizes.map(({ id, amount, chance }, index) => ({
    thing: catalog.get(id),
    amount,
    chance,
    comesFirst: !everHeld.has(id) && picked.some((slot) => slot.chanceOf(id) !== undefined),
    longRun: longRun && (longRun[index]?.chance ?? 0),
    isFeatured: featured.has(id),
  }));
}

interface Chances {
  readonly prizes: readonly PrizeChance[];
  readonly longRun?: readonly PrizeChance[];
}

function drawChances(slot: Slot): Chances {
  const table = slot.table();
  const longRun = remembers(table) ? longRunOddsFrom(table, longRunShares(slot.outline())).prizes : undefined;
  return { prizes: baseOdds(table).prizes, longRun };
}

function boosterChances(box: Box): Chances {
  const inBox = perBox(box, (slot) => baseOdds(slot.table()).prizes.map((prize) => [prizeKey(prize), prize.chance]));
  const { prizes } = baseOddsOf(box, 'table');
  return { prizes: prizes.map((prize) => ({ ...prize, chance: inBox.get(prizeKey(prize))?.atLeastOne ?? 0 })) };
}
