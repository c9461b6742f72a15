import type { BundleEntry, BundleJson } from '../../kernel/bundle.ts';
import { committedStream, type StreamPosition } from '../../kernel/random/stream.ts';
import { type Steps, withoutPause } from '../../kernel/steps.ts';
import { add } from '../../kernel/tally.ts';
import { Drawing } from './draw.ts';
import type { Counters } from './pity.ts';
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
  readonly seen: Drawing['seen'];
  readonly expected: Drawing['expected'];
}

/** Opens boxes from the committed stream and moves the counters on. The bot and the verifier both run this. */
export function drawLot(order: LotOrder, first: StreamPosition, counters: Counters): DrawnLot {
  return withoutPause(drawLotInSteps(order, first, counters));
}

/** The same, a box at a time. */
export function* drawLotInSteps(
  { table, draws, count, itemised }: LotOrder,
  first: StreamPosition,
  counters: Counters,
): Steps<DrawnLot> {
  const drawing = new Drawing(table, counters);
  const each: BundleJson[] = [];
  for (let opened = 0; opened < count; opened++) {
    if (opened > 0) yield;
    const stream = committedStream({ secret: first.secret, seed: first.seed, counter: first.counter + opened });
    const drops: BundleEntry[] = [];
    for (let drawn = 0; drawn < draws; drawn++) {
      const drop = drawing.draw(stream);
      if (itemised && drop) drops.push([drop.id, drop.amount]);
    }
    if (itemised) each.push(drops);
  }

  const totals = new Map<string, number>();
  let blanks = 0;
  for (const [drop, times] of drawing.hits) {
    if (drop) add(totals, drop.id, drop.amount * times);
    else blanks += times;
  }
  return {
    drops: [...totals],
    blanks,
    each: itemised ? each : undefined,
    seen: drawing.seen,
    expected: drawing.expected,
  };
}
