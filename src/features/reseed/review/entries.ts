import type { Catalog } from '../../../catalog/catalog.ts';
import type { Changed, Diff, Listed, Section } from '../../../catalog/diff.ts';
import type { CatalogDocument } from '../../../catalog/format.ts';
import type { Thing } from '../../../catalog/model.ts';
import { isKeyed, type Keyed } from '../../../catalog/problem.ts';
import { bundleText, pricesText } from '../../../discord/legacy/amounts.ts';
import { clip } from '../../../discord/legacy/text.ts';
import { type Comparison, fromTo } from './comparison.ts';

const NOUNS: Record<Section, string> = {
  currencies: 'currency',
  rarities: 'rarity',
  boxes: 'box',
  packs: 'pack',
  deals: 'deal table',
  upgrades: 'upgrade',
  pets: 'pet',
  items: 'item',
};

const LONGEST_VALUE = 120;

export function isHeld(section: Section): boolean {
  return section !== 'rarities' && section !== 'packs' && section !== 'deals';
}

export function labelOf({ section, entry }: Listed): string {
  return `${entry.name ?? entry.id} (${NOUNS[section]})`;
}

export function addedLine(added: Listed, after: Catalog, notes: readonly (string | false)[]): string {
  const thing = thingOf(after, added);
  const facts = [
    thing?.rarity?.name,
    added.entry.price !== undefined && valueText('price', added.entry, thing, after),
    thing?.kind === 'item' && thing.sell && `sells for ${sellText(thing, after)}`,
    ...(thing ? notes : []),
  ].filter(Boolean);
  return `${labelOf(added)}${facts.length > 0 ? `: ${facts.join(', ')}` : ''}`;
}

export function changedLines(
  diff: Diff,
  documents: readonly [CatalogDocument, CatalogDocument],
  catalogs: Comparison,
): string[] {
  const [before, after] = documents as readonly [Keyed, Keyed];
  return [
    ...diff.settings.map(
      (key) =>
        `The shop: ${keyChange(key, settingText(key, before, catalogs.before), settingText(key, after, catalogs.after))}`,
    ),
    ...diff.reordered.map((section) => `The order of the ${section}`),
    ...diff.changed.map((changed) => changedLine(changed, catalogs)),
  ];
}

function settingText(key: string, document: Keyed, catalog: Catalog | undefined): string {
  const isBundle = key === 'start' || key === 'daily';
  return isBundle && catalog ? bundleText(catalog, catalog.current[key]) : writtenText(document[key]);
}

function changedLine(changed: Changed, { before, after }: Comparison): string {
  const [was, is] = [before && thingOf(before, changed), thingOf(after, changed)];
  // What an item sells for follows its price, unless it has a `sell`.
  const follows =
    before && was && is && !changed.keys.includes('sell') && sellText(was, before) !== sellText(is, after);
  const changes = [...changed.keys, ...(follows ? ['sell'] : [])].map((key) =>
    keyChange(key, valueText(key, changed.before, was, before), valueText(key, changed.entry, is, after)),
  );
  return `${labelOf(changed)}: ${changes.join('; ')}`;
}

function keyChange(key: string, before: string, after: string): string {
  const [from, to] = [clip(before, LONGEST_VALUE), clip(after, LONGEST_VALUE)];
  return `${key} ${from === to ? 'changed' : fromTo(from, to)}`;
}

function thingOf(catalog: Catalog, { section, entry }: Listed): Thing | undefined {
  return isHeld(section) ? catalog.find(entry.id) : undefined;
}

function valueText(key: string, entry: Keyed, thing: Thing | undefined, catalog: Catalog | undefined): string {
  const pack = thing ? undefined : catalog?.current.packs.find(({ id }) => id === entry.id);
  if (catalog && pack && key === 'price') return pricesText(catalog, pack.prices) || 'not sold';
  if (catalog && pack && key === 'give') return bundleText(catalog, pack.give);
  if (!thing || !catalog) return writtenText(entry[key]);
  if (key === 'price' && 'prices' in thing) return pricesText(catalog, thing.prices) || 'not sold';
  if (key === 'sell') return sellText(thing, catalog);
  if (key === 'rarity' && thing.rarity) return thing.rarity.name;
  return writtenText(entry[key] ?? (key === 'weight' ? '1' : undefined));
}

function sellText(thing: Thing, catalog: Catalog): string {
  return thing.kind === 'item' && thing.sell ? bundleText(catalog, thing.sell) : 'none';
}

function writtenText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(writtenText).join(', ')}]`;
  if (!isKeyed(value)) return String(value ?? 'none').replaceAll('\n', ' ');
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${key}: ${writtenText(inner)}`)
    .join(', ')} }`;
}
