import type { Stream } from '../../kernel/random/stream.ts';
import { add } from '../../kernel/tally.ts';
import { comesUp, Drawing, type Drawn } from './draw.ts';
import { Finds, type HasHeld } from './new-first.ts';
import { baseOdds } from './odds.ts';
import type { Counters } from './pity.ts';
import { type Recipe, specialChance, type TableSlot } from './recipe.ts';

interface Running extends TableSlot {
  readonly drawing: Drawing;
}

/** Opens boxes of one kind, slot by slot. It moves the counters on, and keeps count of what comes out. */
export class Opener {
  readonly #recipe: Recipe;

  readonly #ordinary: readonly Running[];
  readonly #special: readonly Running[];
  /** The chances that the ordinary slots would have had, in the boxes that were special instead. */
  readonly #passedOver = new Map<string, number>();
  #boxes = 0;

  /** Without `hasHeld`, the boxes are nobody's, and `newFirst` does nothing. */
  constructor(recipe: Recipe, counters: Counters, hasHeld?: HasHeld) {
    const finds = recipe.newFirst && hasHeld ? new Finds(hasHeld) : undefined;
    const start = ({ table, draws }: TableSlot): Running => ({
      table,
      draws,
      drawing: new Drawing(table, counters, finds),
    });
    this.#recipe = recipe;

    this.#ordinary = recipe.slots.map(start);
    this.#special = recipe.special?.slots.map(start) ?? [];
  }

  /** Opens one box, and tells whether it was special. `onDraw` gets `undefined` for a draw that gives nothing. */
  open(stream: Stream, onDraw?: (drop: Drawn | undefined) => void): boolean {
    const { special } = this.#recipe;
    const isSpecial = special !== undefined && comesUp(special.percent, stream);
    if (isSpecial) this.#passOver();
    for (const { drawing, draws } of isSpecial ? this.#special : this.#ordinary) {
      for (let drawn = 0; drawn < draws; drawn++) {
        const drop = drawing.draw(stream);
        onDraw?.(drop);
      }
    }
    this.#boxes++;
    return isSpecial;
  }

  /** Each outcome that has come up in a slot, and how often. */
  get hits(): Drawing['hits'] {
    return [...this.#ordinary, ...this.#special].flatMap(({ drawing }) => drawing.hits);
  }

  /** Draws that gave each rarity. */
  get seen(): Map<string, number> {
    const seen = new Map<string, number>();
    for (const [drop, times] of this.hits) if (drop?.rarity !== undefined) add(seen, drop.rarity, times);
    return seen;
  }

  /** The sum of each rarity's chances, pity included, as they stood before a box was known to be special or not. */
  get expected(): Map<string, number> {
    const chance = specialChance(this.#recipe);
    const expected = new Map<string, number>();
    for (const { drawing } of this.#ordinary) addAll(expected, drawing.expected, 1 - chance);
    addAll(expected, this.#passedOver, 1 - chance);
    for (const { table, draws } of this.#special)
      addAll(expected, baseOdds(table).rarities, chance * draws * this.#boxes);
    return expected;
  }

  #passOver(): void {
    for (const { drawing, draws } of this.#ordinary) addAll(this.#passedOver, drawing.nextChances, draws);
  }
}

function addAll(totals: Map<string, number>, amounts: ReadonlyMap<string, number>, times: number): void {
  for (const [key, amount] of amounts) add(totals, key, amount * times);
}
