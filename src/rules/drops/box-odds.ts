import { add } from '../../kernel/tally.ts';
import { type Odds, type PrizeChance, prizeKey } from './odds.ts';
import { meanDraws, meanDrawsBySlot, type Slotted, variantsOf } from './recipe.ts';

// The odds of a whole box, from those of its slots.

export interface PerBox {
  /** The mean number in one box. */
  readonly expected: number;
  readonly atLeastOne: number;
}

/** The share of all a box's draws that each outcome takes. With one slot, those are the slot's own odds. */
export function meanOdds<Slot extends { draws: number }>(box: Slotted<Slot>, oddsIn: (slot: Slot) => Odds): Odds {
  const slots = meanDrawsBySlot(box);
  if (slots[0] && slots.length === 1) return oddsIn(slots[0][0]);
  const total = meanDraws(box);
  const rarities = new Map<string, number>();
  const prizes = new Map<string, PrizeChance>();
  let nothing = 0;
  for (const [slot, draws] of slots) {
    const [odds, share] = [oddsIn(slot), draws / total];
    for (const [rarity, chance] of odds.rarities) add(rarities, rarity, chance * share);
    for (const prize of odds.prizes) {
      const key = prizeKey(prize);
      prizes.set(key, { ...prize, chance: (prizes.get(key)?.chance ?? 0) + prize.chance * share });
    }
    nothing += odds.nothing * share;
  }
  return { rarities, prizes: [...prizes.values()], nothing };
}

/** `chancesIn` gives chances for one draw, which must not depend on the draws before it. */
export function perBox<Slot extends { draws: number }>(
  box: Slotted<Slot>,
  chancesIn: (slot: Slot) => Iterable<readonly [string, number]>,
): Map<string, PerBox> {
  const [expected, atLeastOne] = [new Map<string, number>(), new Map<string, number>()];
  for (const [slots, share] of variantsOf(box)) {
    // As logarithms, or a tiny chance would be lost in being taken from 1.
    const misses = new Map<string, number>();
    for (const slot of slots) {
      for (const [key, chance] of chancesIn(slot)) {
        add(expected, key, share * slot.draws * chance);
        add(misses, key, slot.draws * Math.log1p(-Math.min(1, chance)));
      }
    }
    for (const [key, miss] of misses) add(atLeastOne, key, share * -Math.expm1(miss));
  }
  return new Map([...expected].map(([key, mean]) => [key, { expected: mean, atLeastOne: atLeastOne.get(key) ?? 0 }]));
}
