import type { PityState } from '../../engine/game/luck.ts';
import type { Fallback } from '../../engine/game/receiving.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { Bundle, type BundleEntry, type BundleJson } from '../../kernel/bundle.ts';

/** Boxes of one kind, opened together. */
export type Lot = {
  readonly box: string;
  readonly count: number;
  readonly drops: BundleJson;
  /** How many draws gave nothing. */
  readonly blanks: number;
  /** The player's counters before the first of these boxes. Absent when all were 0. */
  readonly pity?: PityState;
  /** Each box's drops in the order drawn. Kept only for a small opening. */
  readonly each?: readonly BundleJson[];
  /** Which of the boxes were special, counting from 0, under the name of the time. Absent when none was. */
  readonly special?: { readonly name: string; readonly boxes: readonly number[] };
  /** With `newFirst`: what the player had held before the first of these boxes, from `writeHeld`. */
  readonly held?: string;
};

/** What chance gave, which a proof can replay. */
export type Rolled = {
  /** With the seed and the first box's counter, this says where in the player's stream the opening began. */
  readonly commitment: string;
  readonly seed: string;
  readonly counter: number;
  readonly lots: readonly Lot[];
};

export type Opening = Rolled & {
  readonly paid: BundleJson;
  /** What the boxes gave beside their drops. Absent when they gave nothing. */
  readonly bonus?: BundleJson;
  /** What was given in place of drops that the player could not own more of. `lots` stay as drawn. */
  readonly fallbacks?: readonly Fallback[];
  /** The items and pets among the drops that the player had never held. */
  readonly firsts?: readonly string[];
  /** Those of the drops that were on the player's wishlist. Absent when none was. */
  readonly wished?: readonly string[];
};

export const openingOperation = defineOperation<Opening>('open', 'wager');

export function boxesOf({ lots }: Opening): Bundle {
  return new Bundle(lots.map(({ box, count }) => [box, count]));
}

/** So that a wish is not left to a later page. */
export function wishesFirst(drops: readonly BundleEntry[], { wished }: Opening): readonly BundleEntry[] {
  if (!wished) return drops;
  return [...drops.filter(([id]) => wished.includes(id)), ...drops.filter(([id]) => !wished.includes(id))];
}

export function dropsOf({ lots }: Rolled): Bundle {
  return Bundle.sum(lots.map((lot) => lot.drops));
}
