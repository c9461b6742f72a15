import { isDeepStrictEqual } from 'node:util';
import { bundleText, costText, pricesText } from '../../../catalog/amounts/text.ts';
import type { Catalog } from '../../../catalog/catalog.ts';
import { withSubtitle } from '../../../catalog/compile/namesakes.ts';
import { HELD_SECTIONS } from '../../../catalog/compile/scope.ts';
import type { Changed, Diff, Listed, Section } from '../../../catalog/diff.ts';
import type { CatalogDocument } from '../../../catalog/format.ts';
import type { ItemSet, Rarity, Thing } from '../../../catalog/model.ts';
import { flowStyle } from '../../../catalog/places.ts';
import { isKeyed, type Keyed } from '../../../catalog/problem.ts';
import { setTagged } from '../../../catalog/sets.ts';
import { clip } from '../../../messages/characters.ts';
import { clipped, joined, type OptionalText, spaced, type Text } from '../../../messages/text.ts';
import { joinedLists, type LongList, longList, longListOf } from '../long-list.ts';
import { say } from '../messages.ts';
import { type Comparison, fromTo } from './comparison.ts';

import { changesWithin } from './settings.ts';

const LONGEST_VALUE = 120;

export function isHeld(section: Section): boolean {
  return section in HELD_SECTIONS;
}

export function labelOf({ section, entry }: Listed): Text {
  const [name, { subtitle }] = [entry.name ?? entry.id, entry as Keyed];
  return say.entry({ name: typeof subtitle === 'string' ? withSubtitle(name, subtitle) : name, section });
}

export function addedLine(added: Listed, after: Catalog, notes: readonly OptionalText[]): Text {
  const thing = thingOf(after, added);
  const facts = joined(
    [
      thing?.rarity?.name,
      added.entry.price !== undefined && valueText('price', added.entry, thing, after),
      thing?.kind === 'item' && thing.sell && say.sellsFor({ payout: sellText(thing, after) }),
      thing?.kind === 'item' && thing.craft && say.craftedFor({ cost: costText(after, thing.craft) }),
      ...(thing ? [] : rewardsOf(added, after)),
      added.entry.art !== undefined && say.withArt(),
      ...(thing ? notes : []),
    ],
    ', ',
  );
  return facts ? say.about({ entry: labelOf(added), facts }) : labelOf(added);
}

/** What a new rarity or set pays and takes. */
function rewardsOf(added: Listed, catalog: Catalog): OptionalText[] {
  const [rarity, set] = [rarityOf(catalog, added), setOf(catalog, added)];
  return [
    rarity?.sell && say.sellsFor({ payout: bundleText(catalog, rarity.sell) }),
    rarity?.craft && say.craftedFor({ cost: costText(catalog, rarity.craft) }),
    set && say.setOf({ count: set.itemIds.length }),
    set && !set.reward.isEmpty && say.setPays({ reward: bundleText(catalog, set.reward) }),
    set?.consume && say.setConsumes(),
  ];
}

function rarityOf({ current }: Catalog, { section, entry }: Listed): Rarity | undefined {
  return section === 'rarities' ? current.rarities.find(({ id }) => id === entry.id) : undefined;
}

function setOf(catalog: Catalog, { section, entry }: Listed): ItemSet | undefined {
  return section === 'sets' ? setTagged(catalog, entry.id) : undefined;
}

/** For the keys whose amounts are not a thing's price or resale. */
function amountsText(key: string, listed: Listed, catalog: Catalog | undefined): Text | undefined {
  if (!catalog) return undefined;
  const [thing, rarity] = [thingOf(catalog, listed), rarityOf(catalog, listed)];
  const craft = (thing?.kind === 'item' ? thing : rarity)?.craft;
  if (key === 'craft') return craft ? costText(catalog, craft) : say.noValue();
  const paid = key === 'sell' ? rarity?.sell : key === 'reward' && setOf(catalog, listed)?.reward;
  return paid ? bundleText(catalog, paid) : undefined;
}

/** What `addedLine` leaves out of a long list, and an owner who adds one thing wants to see. */
export function detailsOf({ entry }: Listed): Text[] {
  const keyed = flattened(entry);
  const keys = ['tags', 'weight', 'hours', 'stock', 'limit', 'draws'].filter((key) => keyed[key] !== undefined);
  return keys.map((key) => spaced(key, shortened(flowStyle(keyed[key]))));
}

/** An item's `hours` and the like are told one by one, as sheets and commands have them. */
function flattened({ use, ...entry }: Keyed): Keyed {
  return { ...entry, ...(isKeyed(use) && use) };
}

export function changedLines(
  diff: Diff,
  documents: readonly [CatalogDocument, CatalogDocument],
  catalogs: Comparison,
): LongList {
  const [before, after] = documents as readonly [Keyed, Keyed];
  const ofShop = [
    ...diff.settings
      .flatMap((key) => changesWithin(key, before[key], after[key]))
      .map(({ place, from, to }) => {
        const [was, is] = [settingText(place, from, catalogs.before), settingText(place, to, catalogs.after)];
        return say.shopChanged({ change: keyChange(place, was, is) });
      }),
    ...diff.reordered.map((section) => say.reordered({ section })),
  ];
  return joinedLists(
    longList(ofShop),
    longListOf(diff.changed, (changed) => changedLine(changed, catalogs)),
  );
}

function settingText(key: string, value: unknown, catalog: Catalog | undefined): Text {
  const isBundle = key === 'start' || key === 'daily';
  return isBundle && catalog ? bundleText(catalog, catalog.current[key]) : writtenText(value);
}

function changedLine(changed: Changed, { before, after }: Comparison): Text {
  const [was, is] = [before && thingOf(before, changed), thingOf(after, changed)];
  // What an item sells for follows its price, unless it has a `sell`.
  const follows =
    before &&
    was &&
    is &&
    !changed.keys.includes('sell') &&
    !isDeepStrictEqual(sellText(was, before), sellText(is, after));
  const [from, to] = [flattened(changed.before), flattened(changed.entry)];
  const ofUse = ['give', 'role', 'perks', 'hours'].filter((key) => !isDeepStrictEqual(from[key], to[key]));
  // What it costs to craft follows its rarity and its weight.
  const craftFollows =
    was &&
    !changed.keys.includes('craft') &&
    !isDeepStrictEqual(amountsText('craft', changed, before), amountsText('craft', changed, after));
  const keys = [
    ...changed.keys.flatMap((key) => (key === 'use' ? ofUse : key)),
    ...(follows ? ['sell'] : []),
    ...(craftFollows ? ['craft'] : []),
  ];
  const changes = keys.map((key) =>
    keyChange(
      key,
      amountsText(key, changed, before) ?? valueText(key, from, was, before),
      amountsText(key, changed, after) ?? valueText(key, to, is, after),
    ),
  );
  return say.about({ entry: labelOf(changed), facts: joined(changes, '; ') });
}

function keyChange(key: string, before: Text, after: Text): Text {
  const [from, to] = [shortened(before), shortened(after)];
  // A picture's hash would tell the reader nothing.
  return key === 'art' || isDeepStrictEqual(from, to) ? say.keyChanged({ key }) : spaced(key, fromTo(from, to));
}

/** What the owner wrote is cut here and now, so that two values which differ only past the cut compare as one. */
function shortened(value: Text): Text {
  return typeof value === 'string' ? clip(value, LONGEST_VALUE) : clipped(value, LONGEST_VALUE);
}

function thingOf(catalog: Catalog, { section, entry }: Listed): Thing | undefined {
  return isHeld(section) ? catalog.find(entry.id) : undefined;
}

function valueText(key: string, entry: Keyed, thing: Thing | undefined, catalog: Catalog | undefined): Text {
  const pack = thing ? undefined : catalog?.current.packs.find(({ id }) => id === entry.id);
  if (catalog && pack && key === 'price') return pricesText(catalog, pack.prices) || say.notSold();
  if (catalog && pack && key === 'give') return bundleText(catalog, pack.give);
  if (!thing || !catalog) return writtenText(entry[key]);
  if (key === 'price' && 'prices' in thing) return pricesText(catalog, thing.prices) || say.notSold();
  if (key === 'sell') return sellText(thing, catalog);
  if (key === 'rarity' && thing.rarity) return thing.rarity.name;
  return writtenText(entry[key] ?? (key === 'weight' ? '1' : undefined));
}

function sellText(thing: Thing, catalog: Catalog): Text {
  return thing.kind === 'item' && thing.sell ? bundleText(catalog, thing.sell) : say.noValue();
}

function writtenText(value: unknown): Text {
  return value === undefined ? say.noValue() : flowStyle(value);
}
