import type { BundleEntry, BundleJson } from '../../kernel/bundle.ts';
import { committedStream, type StreamPosition } from '../../kernel/random/stream.ts';
import { type Steps, withoutPause } from '../../kernel/steps.ts';
import { add } from '../../kernel/tally.ts';
import type { HasHeld } from './new-first.ts';
import { Opener } from './opener.ts';
import type { Counters } from './pity.ts';
import type { Recipe } from './recipe.ts';

/** Boxes of one kind, to be opened one after another. */
export interface LotOrder {
  readonly recipe: Recipe;
  readonly count: number;
  /** Before the first of these boxes. Without it they are nobody's, and `newFirst` does nothing. */
  readonly hasHeld?: HasHeld;
  /** Whether to note which box gave what. */
  readonly itemised?: boolean;
}

export interface DrawnLot {
  readonly drops: BundleJson;
  readonly draws: number;
  readonly blanks: number;
  /** Which boxes were special, counting from 0. */
  readonly specials: readonly number[];
  readonly each: readonly BundleJson[] | undefined;
  readonly seen: Opener['seen'];
  readonly expected: Opener['expected'];
}

/** Opens boxes from the committed stream and moves the counters on. The bot and the verifier both run this. */
export function drawLot(order: LotOrder, first: StreamPosition, counters: Counters): DrawnLot {
  return withoutPause(drawLotInSteps(order, first, counters));
}

/** The same, a box at a time. */
export function* drawLotInSteps(
  { recipe, count, hasHeld, itemised }: LotOrder,
  first: StreamPosition,
  counters: Counters,
): Steps<DrawnLot> {
  const opener = new Opener(recipe, counters, hasHeld);
  const each: BundleJson[] = [];
  const specials: number[] = [];
  for (let opened = 0; opened < count; opened++) {
    if (opened > 0) yield;
    const stream = committedStream({ secret: first.secret, seed: first.seed, counter: first.counter + opened });
    const drops: BundleEntry[] = [];
    const isSpecial = opener.open(stream, itemised ? (drop) => drop && drops.push([drop.id, drop.amount]) : undefined);
    if (isSpecial) specials.push(opened);
    if (itemised) each.push(drops);
  }

  const totals = new Map<string, number>();
  let [draws, blanks] = [0, 0];
  for (const [drop, times] of opener.hits) {
    draws += times;
    if (drop) add(totals, drop.id, drop.amount * times);
    else blanks += times;
  }
  const { seen, expected } = opener;
  return { drops: [...totals], draws, blanks, specials, each: itemised ? each : undefined, seen, expected };
}
