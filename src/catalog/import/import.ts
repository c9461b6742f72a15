import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../kernel/limits.ts';
import { fold } from '../../kernel/names.ts';
import { joined, type Text } from '../../messages/text.ts';
import type { CatalogDocument, ItemEntry, RarityEntry } from '../format.ts';
import type { Identity } from '../identities.ts';
import { quoted } from '../problem.ts';
import { type Reading, readCatalog } from '../read.ts';
import { withBoxes } from './boxes.ts';
import { type ChosenColumns, type Columns, pickColumns } from './columns.ts';
import { Scale } from './economy.ts';
import { cut, type Entry, entriesOf, oneLine } from './entries.ts';
import { namesItems } from './headings.ts';
import { FreeIds } from './ids.ts';
import { mergeItems } from './items.ts';
import type { Table } from './list/table.ts';
import { say } from './messages.ts';
import { Notes } from './notes.ts';
import type { Picture } from './pictures.ts';
import { hasCents, readPrices } from './prices.ts';
import { setsFor } from './sets.ts';
import { tellApart } from './subtitles.ts';

export interface Collection {
  readonly table?: Table;
  readonly pictures?: readonly Picture[];
  /** The shop to add to. Without one, a new shop is made. */
  readonly base?: CatalogDocument;
  /** Of a new shop. */
  readonly name?: string;
  readonly columns?: ChosenColumns;
  /** Ids of rarities, commonest first, such as those of `newRarities` in another order. */
  readonly rarityOrder?: readonly string[];
  /** All that the server has ever had, so that no id is given to a thing of another kind. */
  readonly identities?: readonly Identity[];
}

interface Layout {
  readonly columns: Columns;
  readonly headings: readonly string[];
}

export interface Imported extends Layout {
  /** It has passed every check. */
  readonly document: CatalogDocument;
  /** Commonest first. */
  readonly newRarities: readonly RarityEntry[];
  readonly notes: readonly Text[];
}

export interface Refused extends Layout {
  readonly errors: readonly Text[];
  /** The owner has only to say which column holds the names. */
  readonly needsName: boolean;
}

const CHOICES_CHARACTERS = 900;

/** Turns a list, pictures or both into a shop that can be played. The same input always gives the same shop. */
export function importCollection(collection: Collection): Imported | Refused {
  const { table, pictures = [], rarityOrder = [], identities = [] } = collection;
  const headings = table?.headings ?? [];
  const { chosen, unknown } = resolved(collection.columns ?? {}, headings);
  const columns = table ? pickColumns(table, chosen) : {};
  const refused = (errors: readonly Text[], needsName = false): Refused => ({ columns, headings, errors, needsName });
  const choices = joined(headings.map(quoted), ', ', CHOICES_CHARACTERS);
  if (table && unknown) return refused([say.unknownHeading({ heading: quoted(unknown), headings: choices })]);
  if (table && !columns.name) return refused([say.whichName({ headings: choices })], true);

  const notes = new Notes();
  const heading = quoted(columns.name ?? '');
  if (columns.name && !chosen.name && !namesItems(columns.name)) notes.add(say.guessedName({ heading }));
  const base = collection.base ?? emptyShop(collection, table !== undefined && hasCents(table, columns.price));
  const entries = table ? listed(table, columns, base, notes) : [];
  if (table && entries.length === 0) return refused([say.noNames({ heading })], true);

  const others = (kind: Identity['kind']): string[] =>
    identities.filter((each) => each.kind !== kind).map(({ id }) => id);
  const { items, rarities, newRarities } = mergeItems(
    base,
    { entries, pictures, rarityOrder },
    new FreeIds([...idsIn(base), ...others('item')]),
    notes,
  );
  if (items.length === 0) return refused([say.onlyLoosePictures()]);
  if (items.length > LIMITS.items) return refused([say.tooManyItems({ count: items.length, limit: LIMITS.items })]);

  const merged = { ...base, rarities, items, ...setsFor(base, items) };
  const reading = isDeepStrictEqual(merged, base)
    ? { document: base }
    : playable(base, merged, new FreeIds([...idsIn(merged), ...others('box')]), notes);
  if ('errors' in reading) return refused([say.doesNotFit(), ...reading.errors]);
  return {
    document: reading.document,
    columns,
    headings,
    newRarities,
    notes: [...(table?.notes ?? []), ...notes.all()],
  };
}

/** The owner's choices with each heading as the list spells it. */
function resolved(typed: ChosenColumns, headings: readonly string[]): { chosen: ChosenColumns; unknown?: string } {
  const find = (wanted: string): string | undefined =>
    headings.includes(wanted) ? wanted : headings.find((each) => fold(each) === fold(wanted));
  const chosen = Object.fromEntries(Object.entries(typed).map(([key, wanted]) => [key, wanted && find(wanted)]));
  return { chosen, unknown: Object.values(typed).find((wanted) => wanted && !find(wanted)) ?? undefined };
}

function listed(table: Table, columns: Columns, { currencies }: CatalogDocument, notes: Notes): Entry[] {
  const entries = entriesOf(table, columns, notes);
  if (columns.price) readPrices(entries, table, columns.price, currencies, notes);
  tellApart(entries, table.headings, columns);
  return entries;
}

function emptyShop({ name = '', identities = [] }: Collection, needsCents: boolean): CatalogDocument {
  const decimals = needsCents ? 2 : 0;
  const unfit = identities.filter((each) => each.kind !== 'currency' || each.decimals !== decimals);
  const id = new FreeIds(unfit.map((each) => each.id)).take('coins');
  return {
    format: '1',
    name: cut(oneLine(name), LIMITS.nameLength) || 'The Card Shop',
    currencies: [
      { id, name: 'Coins', singular: 'Coin', emoji: '🪙', ...(needsCents && { decimals: String(decimals) }) },
    ],
    rarities: [],
  };
}

function idsIn({ currencies, items = [], upgrades = [], pets = [], boxes = [] }: CatalogDocument): string[] {
  return [currencies, items, upgrades, pets, boxes].flatMap((section) => section.map(({ id }) => id));
}

/** Adds boxes and values. If the shop's own boxes would then pay too well, the imported items sell for less. */
function playable(base: CatalogDocument, merged: CatalogDocument, free: FreeIds, notes: Notes): Reading {
  const before = new Map(base.items?.map((item) => [item.id, item]));
  const added = (merged.items ?? []).filter(({ id }) => !before.has(id));
  const { document, unpriced } = withBoxes(base, merged, new Set(added.map(({ id }) => id)), free, notes);
  const scale = new Scale(base, added);
  const values = scale.sellValues(document);
  const isRevalued = ({ id, price, rarity }: ItemEntry): boolean =>
    before.get(id)?.rarity !== rarity || before.get(id)?.price !== price;
  const selling = (sellOf: (item: ItemEntry) => ItemEntry['sell']): Reading => {
    const items = document.items?.map((item) => {
      const sell = isRevalued(item) && sellOf(item);
      return sell ? { ...item, sell } : item;
    });
    const priced = scale.priced({ document: { ...document, items }, unpriced });
    return readCatalog({ ...priced, ...(before.size === 0 && !base.start && !base.daily && scale.allowances(priced)) });
  };
  const usual = selling(({ id, price, rarity }) => (price || before.has(id) ? undefined : values.get(rarity)));
  if (!('errors' in usual)) return usual;
  notes.add(say.sellLowered());
  const lowered = selling((item) => scale.safeSell(item));
  return 'errors' in lowered ? selling(() => ({})) : lowered;
}
