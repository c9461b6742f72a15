import { longRunOdds } from '../../rules/drops/odds.ts';
import { everySlot, meanDrawsBySlot } from '../../rules/drops/recipe.ts';
import type { Box, Definitions, Slot } from '../model.ts';
import { isEndless } from '../sale.ts';
import { type Amounts, choiceOf, type Good } from './model.ts';
import { type Giving, type Pool, Pools } from './pools.ts';

/** What boxes give in the long run. */
export class Draws {
  readonly #given: Giving;
  readonly #pools: Pools;
  readonly #obtainable: ReadonlySet<string>;
  readonly #bestInGroup = new Map<string, Good>();

  constructor(definitions: Definitions, given: Giving) {
    this.#given = given;
    this.#pools = new Pools(definitions, given);
    this.#obtainable = endlesslyObtainable(definitions);
  }

  /** `newFirst` plays no part: a player runs out of new items, and then it changes nothing. */
  of(box: Box): Amounts {
    return [
      ...meanDrawsBySlot(box).flatMap(([slot, draws]) => this.#ofSlot(box, slot, draws)),
      ...this.#given(box.bonus),
    ];
  }

  #ofSlot(box: Box, slot: Slot, draws: number): Amounts {
    if (slot.drawnBy !== 'odds') {
      return this.#given(
        longRunOdds(slot.table()).prizes.map(({ id, amount, chance }) => [id, amount * chance * draws]),
      );
    }
    const pools = this.#pools.of(slot);
    const odds = longRunOdds(slot.tableAmong([...pools.values()].map(({ standIn }) => standIn)));
    const byRarity = new Map<string, [Good, number][]>([...odds.rarities.keys()].map((rarity) => [rarity, []]));
    for (const { id, chance } of odds.prizes) {
      const { standIn, good } = pools.get(id) as Pool;
      if (chance > 0)
        byRarity.get(standIn.rarity.id)?.push([good, chance / (odds.rarities.get(standIn.rarity.id) ?? 1)]);
    }
    return [...odds.rarities]
      .filter(([, chance]) => chance > 0)
      .map(([rarity, chance]) => [
        this.#drawOf(box, slot, rarity, choiceOf([byRarity.get(rarity) ?? []])),
        chance * draws,
      ]);
  }

  /** Where boxes share counters, a player can switch to whichever is best for the rarity that is due. */
  #drawOf(box: Box, { pityGroups }: Slot, rarity: string, own: Good): Good {
    const shared = pityGroups.map((group) => {
      const best = this.#bestInGroup.get(`${group}:${rarity}`) ?? choiceOf([]);
      this.#bestInGroup.set(`${group}:${rarity}`, best);
      if (this.#obtainable.has(box.id)) best.exits.push(...own.exits);
      return best;
    });
    return shared.length === 0 ? own : choiceOf([own, ...shared].map((good) => [[good, 1]]));
  }
}

/** The ids that are on endless sale, or that something gives. */
function endlesslyObtainable({ boxes, items, upgrades, pets, packs }: Definitions): Set<string> {
  return new Set([
    ...boxes.filter(({ prices, terms }) => prices.length > 0 && isEndless(terms)).map(({ id }) => id),
    ...boxes
      .flatMap((box) => everySlot(box))
      .filter(({ drawnBy }) => drawnBy === 'prizes')
      .flatMap((slot) => longRunOdds(slot.table()).prizes.map(({ id }) => id)),
    ...boxes.flatMap(({ bonus }) => bonus.ids),
    ...items.flatMap(({ sell, use }) => [...(sell?.ids ?? []), ...(use?.give.ids ?? [])]),
    ...[...upgrades, ...pets].flatMap(({ fallback }) => fallback.ids),
    ...packs.filter(({ terms }) => isEndless(terms)).flatMap(({ give }) => give.ids),
  ]);
}
