import type { Box, Slot } from '../../../catalog/model.ts';
import { isInSeason } from '../../../catalog/sale.ts';
import { slotsOf } from '../../../engine/game/slots.ts';
import { allowanceOf } from '../../../engine/stock/allowance.ts';
import { baseOdds, type PrizeChance } from '../../../rules/drops/odds.ts';
import { type Purse, pursesOf, type Way } from './purses.ts';
import type { SeededPlayer } from './seeded-player.ts';

/** Of those that still hold something new, from the cheapest up. */
const BOXES_COMPARED = 24;
const BOXES_WITHIN_BOXES = 2;
const DAYS_OF_SAVING = 3;
/** What rounding leaves of a chance that has all been found. */
const NO_CHANCE = 1e-9;

/** What is left to find in a slot, as of the first `counted` of the player's finds. */
interface Remainder {
  chance: number;
  counted: number;
  readonly boxes: readonly PrizeChance[];
}

/** How a seeded player chooses: by the new items to be expected for the price, at base odds. */
export class Judgement {
  readonly #who: SeededPlayer;
  readonly #remainders = new Map<Slot, Remainder>();

  constructor(who: SeededPlayer) {
    this.#who = who;
  }

  /** The best use of a purse, which may take a few days' saving. */
  bestIn(purse: Purse): Way | undefined {
    const { holdings, catalog } = this.#who.player;
    const isInReach = ({ price }: Way): boolean =>
      [...price.cost].every(
        ([id, units]) => units <= holdings.get(id) + DAYS_OF_SAVING * catalog.current.daily.get(id),
      );
    const packs = purse.packs.filter((way) => isInReach(way) && this.#isOpen(way));
    this.#who.work += 1 + packs.length;
    return this.#best([...this.#waysToFind(purse, isInReach), ...packs])?.way;
  }

  #best(ways: readonly Way[]): { way: Way; rate: number } | undefined {
    return ways
      .map((way) => ({ way, rate: this.#newFrom(way) / way.price.cost.total }))
      .filter(({ rate }) => rate > 0)
      .sort((a, b) => b.rate - a.rate)[0];
  }

  #waysToFind({ items, boxes }: Purse, isInReach: (way: Way) => boolean): Way[] {
    const { player } = this.#who;
    const ways: Way[] = [];
    for (const way of boxes) {
      if (ways.length === BOXES_COMPARED || !isInReach(way)) break;
      if (this.#isOpen(way) && this.#newFrom(way) > 0) ways.push(way);
    }
    const item = items.find((way) => !player.everHeld.has(way.offer.id) && this.#isOpen(way));
    if (!item || !isInReach(item)) return ways;
    const slots = slotsOf(player);
    return slots && slots.used >= slots.total ? ways : [...ways, item];
  }

  #isOpen({ offer, isCrafted }: Way): boolean {
    const { player } = this.#who;
    this.#who.work++;
    return isCrafted || (isInSeason(offer.terms, player.now) && allowanceOf(player, offer) > 0);
  }

  #newFrom({ offer }: Way): number {
    if (offer.kind === 'item') return 1;
    if (offer.kind === 'box') return this.#newIn(offer);
    return [...offer.give].reduce((sum, [id, amount]) => sum + amount * this.#newFromOne(id), 0);
  }

  /** For one unit of what a pack gives. Money is worth what it buys, other than more packs. */
  #newFromOne(id: string): number {
    const { catalog, everHeld } = this.#who.player;
    const [thing, purse] = [catalog.get(id), pursesOf(catalog).get(id)];
    if (thing.kind === 'box') return this.#newIn(thing);
    if (purse) return this.#best(this.#waysToFind(purse, () => true))?.rate ?? 0;
    return Number(thing.kind === 'item' && !everHeld.has(id));
  }

  #newIn(box: Box, depth = 0): number {
    const { catalog } = this.#who.player;
    let expected = 0;
    for (const slot of box.slots) {
      const { chance, boxes } = this.#remainderOf(slot);
      if (chance > NO_CHANCE) expected += slot.draws * (box.newFirst ? 1 : chance);
      if (depth === BOXES_WITHIN_BOXES) continue;
      for (const inner of boxes) {
        expected += slot.draws * inner.chance * inner.amount * this.#newIn(catalog.get(inner.id) as Box, depth + 1);
      }
    }
    return expected;
  }

  /** It takes away what was found, as a box with `odds` may hold too many items to add up what was not. */
  #remainderOf(slot: Slot): Remainder {
    const { found } = this.#who;
    const remainder = this.#remainders.get(slot) ?? this.#wholeOf(slot);
    this.#remainders.set(slot, remainder);
    this.#who.work += 1 + found.length - remainder.counted;
    for (const id of found.slice(remainder.counted)) remainder.chance -= slot.chanceOf(id) ?? 0;
    remainder.counted = found.length;
    return remainder;
  }

  #wholeOf(slot: Slot): Remainder {
    if (slot.drawnBy === 'odds') return { chance: 1, counted: 0, boxes: [] };
    const { catalog } = this.#who.player;
    const { prizes } = baseOdds(slot.table());
    const ofKind = (kind: string): PrizeChance[] => prizes.filter(({ id }) => catalog.get(id).kind === kind);
    this.#who.work += prizes.length;
    return {
      chance: ofKind('item').reduce((sum, { chance }) => sum + chance, 0),
      counted: 0,
      boxes: ofKind('box')
        .sort((a, b) => b.chance - a.chance)
        .slice(0, 4),
    };
  }
}
