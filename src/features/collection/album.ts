import { type Catalog, refOf } from '../../catalog/catalog.ts';
import type { Item, ItemSet, Rarity } from '../../catalog/model.ts';
import type { Named } from '../../engine/game/lookup.ts';
import type { Player } from '../../engine/game/player.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { searchForm, setName } from '../../kernel/names.ts';
import { isRewardOpen } from '../sets/api.ts';
import { say } from './messages.ts';

// An item is collected once it has been held. Selling, using or trading it leaves it in the album.

/** Items to complete: all of them, those of a rarity, or those with a tag. Its id fits in a button. */
export interface Section extends Named {
  readonly rarity?: Rarity;
  /** Where the catalog names its tag. */
  readonly set?: ItemSet;
  /** Rarest first. */
  readonly items: Item[];
}

export interface Album {
  readonly whole: Section;
  /** Rarest first. */
  readonly rarities: readonly Section[];
  /** Those that the catalog names, in its order, and then the other tags. */
  readonly sets: readonly Section[];
  readonly sections: readonly Section[];
  readonly sectionsByItem: ReadonlyMap<string, readonly Section[]>;
}

export const albumOf: (catalog: Catalog) => Album = cachedFor(({ current }) => {
  const byKey = new Map<string, Section>();
  const section = (key: string, name: string, of?: Pick<Section, 'rarity' | 'set'>): Section => {
    const found = byKey.get(key) ?? { id: refOf(key), name, foldedName: searchForm(name), ...of, items: [] };
    byKey.set(key, found);
    return found;
  };
  const whole = Object.assign(section('*', 'everything'), { name: say.everything() });
  const named = current.sets.map((set) => section(`#${set.id}`, set.name, { set }));
  const sectionsByItem = new Map<string, Section[]>();
  for (const item of current.items.toSorted((a, b) => b.rarity.rank - a.rarity.rank)) {
    const tagged = [...new Set(item.tags)].map((tag) => section(`#${tag}`, setName(tag)));
    const homes = [whole, section(item.rarity.id, item.rarity.name, { rarity: item.rarity }), ...tagged];
    for (const home of homes) home.items.push(item);
    sectionsByItem.set(item.id, homes);
  }
  const rarities = [...byKey.values()].filter(({ rarity }) => rarity);
  const unnamed = [...byKey.values()]
    .filter((each) => !each.rarity && !each.set && each !== whole)
    .sort((a, b) => (a.foldedName < b.foldedName ? -1 : 1));
  const sets = [...named, ...unnamed];
  return { whole, rarities, sets, sections: [whole, ...rarities, ...sets], sectionsByItem };
});

/** How many of a section's items the player has collected. The work grows with what they held, not with the catalog. */
export function progressOf({ catalog, everHeld }: Player): (section: Section) => number {
  const { sectionsByItem } = albumOf(catalog);
  const counts = new Map<Section, number>();
  for (const id of everHeld) {
    for (const section of sectionsByItem.get(id) ?? []) counts.set(section, (counts.get(section) ?? 0) + 1);
  }
  return (section) => counts.get(section) ?? 0;
}

/** A section's items in the catalog's order, which gives each its number. */
export function inOrder(catalog: Catalog, section: Section): Item[] {
  const members = new Set(section.items);
  return catalog.current.items.filter((item) => members.has(item));
}

/** While a set's reward is to be had, an item that was sold is missing again. */
export function missingFrom({ items, set }: Section, owner: Player): Item[] {
  const mustHold = set && isRewardOpen(owner, set);
  return items.filter(({ id }) => (mustHold ? owner.holdings.get(id) === 0 : !owner.everHeld.has(id)));
}
