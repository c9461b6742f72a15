import type { Box } from '../../catalog/model.ts';
import type { BundleEntry, BundleJson } from '../../core/bundle.ts';
import type { JsonObject } from '../../core/json.ts';
import { draw } from '../../drops/draw.ts';
import { type Luck, luckOf, withLuck } from '../../game/luck.ts';
import type { Player } from '../../game/player.ts';
import { commitmentOf } from '../../random/commitment.ts';
import { committedStream } from '../../random/stream.ts';
import type { Lot, Rolled } from './outcome.ts';

export interface Order {
  readonly box: Box;
  readonly count: number;
}

/** Up to this many boxes and draws, an opening remembers which box gave what. */
const ITEMISED = { boxes: 12, draws: 60 };

/** Draws the boxes from the player's committed stream. `state` moves the player past them. */
export function roll(player: Player, orders: readonly Order[]): { rolled: Rolled; state: JsonObject } {
  const luck = luckOf(player);
  const boxCount = orders.reduce((sum, { count }) => sum + count, 0);
  const drawCount = orders.reduce((sum, { box, count }) => sum + box.draws * count, 0);
  const itemised = boxCount <= ITEMISED.boxes && drawCount <= ITEMISED.draws;
  let counter = luck.counter;
  const lots = orders.map((order) => {
    const lot = openLot(order, { ...luck, counter }, itemised);
    counter += order.count;
    return lot;
  });
  return {
    rolled: { commitment: commitmentOf(luck.secret), seed: luck.seed, counter: luck.counter, lots },
    state: withLuck({ ...luck, counter }),
  };
}

function openLot({ box, count }: Order, first: Luck, itemised: boolean): Lot {
  const table = box.table();
  const totals = new Map<string, number>();
  const each: BundleJson[] = [];
  let blanks = 0;
  for (let opened = 0; opened < count; opened++) {
    const stream = committedStream({ ...first, counter: first.counter + opened });
    const drops: BundleEntry[] = [];
    for (let drawn = 0; drawn < box.draws; drawn++) {
      const drop = draw(table, stream);
      if (drop) drops.push([drop.id, drop.amount]);
      else blanks++;
    }
    for (const [id, amount] of drops) totals.set(id, (totals.get(id) ?? 0) + amount);
    if (itemised) each.push(drops);
  }
  return { box: box.id, count, drops: [...totals], blanks, each: itemised ? each : undefined };
}
