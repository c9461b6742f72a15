import type { BundleEntry } from '../../kernel/bundle.ts';
import { plus, toNumber } from '../../kernel/decimal.ts';
import { everySlot } from '../../rules/drops/recipe.ts';
import { fileUnder } from '../compile/item-index.ts';
import type { Definitions, Item, Slot } from '../model.ts';
import type { TagFilter } from '../written-slots.ts';
import { passes } from '../written-slots.ts';
import { type Amounts, choiceOf, type Good } from './model.ts';

export type Giving = (amounts: Iterable<BundleEntry>) => Amounts;

/** Items that a box treats alike. One stands for them all, with their weights added up. */
export interface Pool {
  readonly standIn: Item;
  /** One draw among them. */
  readonly good: Good;
}

/** Boxes with the same tags share their pools, so 500 boxes over 50,000 items do not each list them. */
export class Pools {
  readonly #given: Giving;
  /** Items that some box features. Each is a pool by itself. */
  readonly #featured: readonly Pool[];
  readonly #others: readonly Item[];
  readonly #othersByTag = new Map<string, Item[]>();
  readonly #byTags = new Map<string, Pool[]>();

  constructor({ items, boxes }: Definitions, given: Giving) {
    const featuredIds = new Set(boxes.flatMap((box) => everySlot(box)).flatMap((slot) => slot.featuredIds));
    const dropping = items.filter(({ weight }) => weight.digits > 0n);
    this.#given = given;
    this.#featured = dropping.filter(({ id }) => featuredIds.has(id)).map((item) => this.#poolOf([item]));
    this.#others = dropping.filter(({ id }) => !featuredIds.has(id));
    for (const item of this.#others) for (const tag of new Set(item.tags)) fileUnder(this.#othersByTag, tag, item);
  }

  /** By the stand-in's id, every pool that the slot may draw from. Its own table has the last word. */
  of({ filter }: Slot): Map<string, Pool> {
    const key = JSON.stringify([filter.all.toSorted(), filter.any]);
    const tagged = this.#byTags.get(key) ?? this.#tagged(filter);
    this.#byTags.set(key, tagged);
    return new Map([...tagged, ...this.#featured].map((pool) => [pool.standIn.id, pool]));
  }

  #tagged(filter: TagFilter): Pool[] {
    const fewest = filter.all
      .map((tag): readonly Item[] => this.#othersByTag.get(tag) ?? [])
      .reduce((least, each) => (each.length < least.length ? each : least), this.#others);
    const byRarity = new Map<string, Item[]>();
    for (const item of fewest) if (passes(filter, item.tags)) fileUnder(byRarity, item.rarity.id, item);
    return [...byRarity.values()].map((members) => this.#poolOf(members));
  }

  #poolOf(members: readonly Item[]): Pool {
    const weight = members.map((item) => item.weight).reduce(plus);
    const total = toNumber(weight);
    const shares = this.#given(members.map((item) => [item.id, toNumber(item.weight) / total]));
    return { standIn: { ...(members[0] as Item), weight }, good: choiceOf([shares]) };
  }
}
