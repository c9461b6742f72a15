import { recipeOf } from '../../catalog/box-odds.ts';
import type { Box } from '../../catalog/model.ts';
import {
  countersOf,
  type Fortune,
  luckOf,
  pityStateOf,
  storedFortune,
  storedPity,
  withLuck,
} from '../../engine/game/luck.ts';
import type { Player } from '../../engine/game/player.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { commitmentOf } from '../../kernel/random/commitment.ts';
import { COSTLY, type Steps } from '../../kernel/steps.ts';
import { add } from '../../kernel/tally.ts';
import { writeHeld } from '../../rules/drops/held.ts';
import { type DrawnLot, drawLotInSteps } from '../../rules/drops/lot.ts';
import { everySlot, mostDraws } from '../../rules/drops/recipe.ts';
import type { Lot, Rolled } from './outcome.ts';

export interface Order {
  readonly box: Box;
  readonly count: number;
}

/** At most, as a special box may have more or fewer. */
export function drawsIn(orders: readonly Order[]): number {
  return orders.reduce((sum, { box, count }) => sum + mostDraws(box) * count, 0);
}

/** Up to this many boxes and draws, an opening remembers which box gave what. */
const ITEMISED = { boxes: 12, draws: 60 };

/** Draws the boxes from the player's committed stream. `state` moves the player past them. */
export function* roll(player: Player, orders: readonly Order[]): Steps<{ rolled: Rolled; state: JsonObject }> {
  const luck = luckOf(player);
  const counters = countersOf(player);
  const boxCount = orders.reduce((sum, { count }) => sum + count, 0);
  const itemised = boxCount <= ITEMISED.boxes && drawsIn(orders) <= ITEMISED.draws;
  let fortune = storedFortune.read(player.state);
  let counter = luck.counter;
  const lots: Lot[] = [];
  const drawnEarlier = new Set<string>();
  const hasHeld = (id: string): boolean => player.everHeld.has(id) || drawnEarlier.has(id);
  const isAnyNewFirst = orders.some(({ box }) => box.newFirst);
  for (const { box, count } of orders) {
    if (!everySlot(box).every((slot) => slot.hasTable())) yield COSTLY;
    else if (lots.length > 0) yield;
    const pity = pityStateOf(counters);
    const recipe = recipeOf(box);
    const held = box.newFirst ? writeHeld(recipe, hasHeld) : undefined;
    const drawn = yield* drawLotInSteps({ recipe, count, hasHeld, itemised }, { ...luck, counter }, counters);
    counter += count;
    fortune = fortuneAfter(fortune, drawn);
    const { drops, blanks, each, specials } = drawn;
    if (isAnyNewFirst) for (const [id] of drops) drawnEarlier.add(id);
    lots.push({
      box: box.id,
      count,
      drops,
      blanks,
      each,
      pity: Object.keys(pity).length > 0 ? pity : undefined,
      special: box.special && specials.length > 0 ? { name: box.special.name, boxes: specials } : undefined,
      held,
    });
  }
  return {
    rolled: { commitment: commitmentOf(luck.secret), seed: luck.seed, counter: luck.counter, lots },
    state: Object.assign(
      withLuck({ ...luck, counter }),
      storedPity.write(pityStateOf(counters)),
      storedFortune.write(fortune),
    ),
  };
}

function fortuneAfter(before: Fortune, lot: DrawnLot): Fortune {
  const [seen, expected] = [new Map(lot.seen), new Map(lot.expected)];
  for (const [rarity, seenBefore, expectedBefore] of before.rarities) {
    add(seen, rarity, seenBefore);
    add(expected, rarity, expectedBefore);
  }
  return {
    draws: before.draws + lot.draws,
    rarities: [...expected].map(([rarity, mean]) => [rarity, seen.get(rarity) ?? 0, mean]),
  };
}
