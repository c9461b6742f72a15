import { longRunOdds } from '../../rules/drops/odds.ts';
import type { Box, Definitions } from '../model.ts';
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

  of(box: Box): Amounts {
    if (box.drawnBy !== 'odds') {
      return this.#given(
        longRunOdds(box.table()).prizes.map(({ id, amount, chance }) => [id, amount * chance * box.draws]),
      );
    }
    const pools = this.#pools.of(box);
    const odds = longRunOdds(box.tableAmong([...pools.values()].map(({ standIn }) => standIn)));
    const byRarity = new Map<string, [Good, number][]>([...odds.rarities.keys()].map((rarity) => [rarity, []]));
    for (const { id, chance } of odds.prizes) {
      const { standIn, good } = pools.get(id) as Pool;
      if (chance > 0)
        byRarity.get(standIn.rarity.id)?.push([good, chance / (odds.rarities.get(standIn.rarity.id) ?? 1)]);
    }
    return [...odds.rarities]
      .filter(([, chance]) => chance > 0)
      .map(([rarity, chance]) => [
        this.#drawOf(box, rarity, choiceOf([byRarity.get(rarity) ?? []])),
        chance * box.draws,
      ]);
  }

  /** Where boxes share counters, a player can switch to whichever is best for the rarity that is due. */
  #drawOf(box: Box, rarity: string, own: Good): Good {
    const shared = box.pityGroups.map((group) => {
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
      .filter(({ drawnBy }) => drawnBy === 'prizes')
      .flatMap((box) => longRunOdds(box.table()).prizes.map(({ id }) => id)),
    ...items.flatMap(({ sell, use }) => [...(sell?.ids ?? []), ...(use?.give.ids ?? [])]),
    ...[...upgrades, ...pets].flatMap(({ fallback }) => fallback.ids),
    ...packs.filter(({ terms }) => isEndless(terms)).flatMap(({ give }) => give.ids),
  ]);
}
