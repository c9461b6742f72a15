import type { BundleEntry, BundleJson } from '../core/bundle.ts';
import { cachedFor } from '../core/lazy.ts';
import { add } from '../core/tally.ts';
import { committedStream, type StreamPosition } from '../random/stream.ts';
import { sharesOf } from '../random/weighted.ts';
import { type Drawn, drawerOf } from './draw.ts';
import { type Counters, type Weighting, weigherOf } from './pity.ts';
import type { DropTable } from './table.ts';

/** Boxes of one kind, to be opened one after another. */
export interface LotOrder {
  readonly table: DropTable;
  /** For each box. */
  readonly draws: number;
  readonly count: number;
  /** Whether to note which box gave what. */
  readonly itemised?: boolean;
}

export interface DrawnLot {
  readonly drops: BundleJson;
  readonly blanks: number;
  readonly each: readonly BundleJson[] | undefined;
  /** Draws that gave each rarity. */
  readonly seen: ReadonlyMap<string, number>;
  /** The sum of each rarity's chances over those draws, pity included. */
  readonly expected: ReadonlyMap<string, number>;
}

/** Opens boxes from the committed stream and moves the counters on. The bot and the verifier both run this. */
export function drawLot(
  { table, draws, count, itemised }: LotOrder,
  first: StreamPosition,
  counters: Counters,
): DrawnLot {
  const draw = drawerOf(table);
  const weigh = weigherOf(table);
  const hits = new Map<Drawn | undefined, number>();
  const uses = new Map<Weighting, number>();
  const each: BundleJson[] = [];
  for (let opened = 0; opened < count; opened++) {
    const stream = committedStream({ secret: first.secret, seed: first.seed, counter: first.counter + opened });
    const drops: BundleEntry[] = [];
    for (let drawn = 0; drawn < draws; drawn++) {
      add(uses, weigh(counters), 1);
      const drop = draw(stream, counters);
      add(hits, drop, 1);
      if (itemised && drop) drops.push([drop.id, drop.amount]);
    }
    if (itemised) each.push(drops);
  }

  const [totals, seen, expected] = [new Map<string, number>(), new Map<string, number>(), new Map<string, number>()];
  for (const [drop, times] of hits) {
    if (drop) add(totals, drop.id, drop.amount * times);
    if (drop?.rarity !== undefined) add(seen, drop.rarity, times);
  }
  for (const [weighting, times] of uses) {
    for (const [index, share] of sharesIn(weighting).entries()) {
      const rarity = table.tiers[index]?.rarity;
      if (rarity !== undefined) add(expected, rarity, share * times);
    }
  }
  return { drops: [...totals], blanks: hits.get(undefined) ?? 0, each: itemised ? each : undefined, seen, expected };
}

const sharesIn = cachedFor(({ weights }: Weighting) => sharesOf(weights));
