import type { BundleEntry } from '../../core/bundle.ts';
import { plus, toNumber } from '../../core/decimal.ts';
import { longRunOdds } from '../../drops/odds.ts';
import type { Box, Definitions, Item } from '../model.ts';
import type { Amounts, Good } from './model.ts';
import { isEndless } from './offers.ts';

type Giving = (amounts: Iterable<BundleEntry>) => Amounts;

/** Items that every box treats alike. One stands for them all, with their weights added up. */
interface Kind {
  readonly standIn: Item;
  readonly good: Good;
}

/** What boxes give in the long run. It never lists each box's items, as 500 boxes may all draw from 50,000. */
export class Draws {
  readonly #given: Giving;
  readonly #kinds: ReadonlyMap<string, Kind>;
  readonly #obtainable: ReadonlySet<string>;
  readonly #bestInGroup = new Map<string, Good>();

  constructor(definitions: Definitions, given: Giving) {
    this.#given = given;
    this.#kinds = kindsOf(definitions, given);
    this.#obtainable = endlesslyObtainable(definitions);
  }

  of(box: Box): Amounts {
    if (box.drawnBy !== 'odds') {
      return this.#given(
        longRunOdds(box.table()).prizes.map(({ id, amount, chance }) => [id, amount * chance * box.draws]),
      );
    }
    const standIns = [...this.#kinds.values()]
      .map(({ standIn }) => standIn)
      .filter(({ id, tags }) => box.tags.every((tag) => tags.includes(tag)) || box.featuredIds.includes(id));
    const odds = longRunOdds(box.tableAmong(standIns));
    const byRarity = new Map<string, [Good, number][]>([...odds.rarities.keys()].map((rarity) => [rarity, []]));
    for (const { id, chance } of odds.prizes) {
      const { standIn, good } = this.#kinds.get(id) as Kind;
      if (chance > 0)
        byRarity.get(standIn.rarity.id)?.push([good, chance / (odds.rarities.get(standIn.rarity.id) ?? 1)]);
    }
    return [...odds.rarities]
      .filter(([, chance]) => chance > 0)
      .map(([rarity, chance]) => [this.#drawOf(box, rarity, mixOf(byRarity.get(rarity) ?? [])), chance * box.draws]);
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

function choiceOf(alternatives: readonly Amounts[]): Good {
  return { exits: alternatives.map((gives) => ({ verb: 'receive', name: '', path: [], gives })) };
}

function mixOf(shares: Amounts): Good {
  return choiceOf([shares]);
}

/** By the stand-in's id. */
function kindsOf({ items, boxes }: Definitions, given: Giving): Map<string, Kind> {
  const tags = new Set(boxes.flatMap((box) => box.tags));
  const featured = new Set(boxes.flatMap((box) => box.featuredIds));
  const alike = new Map<string, Item[]>();
  for (const item of items.filter(({ weight }) => weight.digits > 0n)) {
    const key = featured.has(item.id)
      ? item.id
      : [item.rarity.id, '', ...item.tags.filter((tag) => tags.has(tag)).sort()].join('\n');
    if (!alike.get(key)?.push(item)) alike.set(key, [item]);
  }
  return new Map(
    [...alike.values()].map((members) => {
      const weight = members.map((item) => item.weight).reduce(plus);
      const total = toNumber(weight);
      const standIn = { ...(members[0] as Item), weight };
      return [
        standIn.id,
        { standIn, good: mixOf(given(members.map((item) => [item.id, toNumber(item.weight) / total]))) },
      ];
    }),
  );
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
