import type { Thing } from '../../catalog/model.ts';
import { locksOf } from '../../engine/game/locks.ts';
import type { Player } from '../../engine/game/player.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import { isTradable, type Side } from '../trade/api.ts';
import { wishesOf } from '../wishes/api.ts';

/** Something that one player could part with and still hold, and that the other lacks. */
export interface Spare {
  readonly thing: Thing;
  /** How many beyond the one that its holder keeps. */
  readonly count: number;
  /** By the one who lacks it. */
  readonly isWished: boolean;
  /** They have never held it. */
  readonly isNew: boolean;
}

export type Swap = Readonly<Record<Side, Bundle>>;

export const comparedWithSelf = defineRefusal('compared-with-self');
export const nobodyToCompare = defineRefusal<{ userId: string }>('nobody-to-compare');

const rankOf = ({ thing }: Spare): number => thing.rarity?.rank ?? -1;

/** Wishes first, then the rarest. A box is part of no collection, so it counts only as a wish. */
export function sparesFor(taker: Player, giver: Player): Spare[] {
  const [wished, locked] = [new Set(wishesOf(taker)), locksOf(giver)];
  const spares: Spare[] = [];
  for (const [id, held] of giver.holdings) {
    if (held < 2 || taker.holdings.get(id) + taker.escrow.get(id) > 0 || locked.has(id)) continue;
    const [thing, isWished] = [giver.catalog.get(id), wished.has(id)];
    if (isTradable(thing) && (thing.kind === 'item' || isWished))
      spares.push({ thing, count: held - 1, isWished, isNew: !taker.everHeld.has(id) });
  }
  return spares.sort(
    (a, b) =>
      Number(b.isWished) - Number(a.isWished) ||
      rankOf(b) - rankOf(a) ||
      (a.thing.foldedName < b.thing.foldedName ? -1 : 1),
  );
}

/**
 * One for one within a rarity, as far as an offer has room. A wish takes the nearest rarity where there is no match.
 * If that pairs nothing, it is the first spare of each side that has one.
 */
export function swapOf(theirs: readonly Spare[], yours: readonly Spare[]): Swap {
  const ranks = [...new Set(yours.map(rankOf))];
  const unpaired = new Map(ranks.map((rank) => [rank, yours.filter((spare) => rankOf(spare) === rank)]));
  const [asked, offered]: [Spare[], Spare[]] = [[], []];
  for (const spare of theirs) {
    if (asked.length === LIMITS.tradeLines) break;
    const match = (spare.isWished ? nearestFirst(ranks, rankOf(spare)) : [rankOf(spare)])
      .map((rank) => unpaired.get(rank))
      .find((spares) => spares?.length)
      ?.shift();
    if (!match) continue;
    asked.push(spare);
    offered.push(match);
  }
  return asked.length > 0
    ? { offered: oneOfEach(offered), asked: oneOfEach(asked) }
    : { offered: oneOfEach(yours.slice(0, 1)), asked: oneOfEach(theirs.slice(0, 1)) };
}

/** Of two that are as near, the commoner. */
function nearestFirst(ranks: readonly number[], wanted: number): number[] {
  return ranks.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted) || a - b);
}

function oneOfEach(spares: readonly Spare[]): Bundle {
  return new Bundle(spares.map(({ thing }) => [thing.id, 1]));
}
