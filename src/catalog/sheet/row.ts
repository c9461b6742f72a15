import type { DecimalMark } from '../../kernel/decimal.ts';
import { joined, type Text } from '../../messages/text.ts';
import type { CatalogDocument, CurrencyEntry, ItemEntry, RarityEntry } from '../format.ts';
import { say as sayOfCatalog } from '../messages.ts';
import { quoted, suggesterAmong, suggestionFor, withSuggestion } from '../problem.ts';
import { cellWriter, finderOf, readTags, unguarded } from './cells.ts';
import { say } from './messages.ts';
import { CellFault, forAmounts, forWeights, readNumber } from './numbers.ts';
import { readPrice } from './prices.ts';
import { readRole } from './roles.ts';
import type { Cells, Column } from './table.ts';
import { holdsNumbers } from './table.ts';

const PRICE_COLUMNS = new Set<Column>(['price', 'sell', 'craft']);

/** The keys of an item that a row sets. `undefined` removes one. */
export type ItemChange = Partial<Record<Column | 'use', unknown>>;

/** The column is left out where the message names it, or is about the whole row. */
export type Complain = (message: Text, column?: Column) => void;

/** Turns the cells of a row into the keys of an item. */
export class RowReader {
  readonly #basics: CatalogDocument;
  readonly #usualMark: DecimalMark;
  readonly #findCurrency: (typed: string) => CurrencyEntry | undefined;
  readonly #findRarity: (typed: string) => RarityEntry | undefined;
  readonly #suggestCurrency: (typed: string) => string | undefined;
  readonly #cellsOf: (item: ItemEntry) => Cells;

  constructor(basics: CatalogDocument, usualMark: DecimalMark) {
    this.#basics = basics;
    this.#usualMark = usualMark;
    this.#findCurrency = finderOf(basics.currencies);
    this.#findRarity = finderOf(basics.rarities);
    this.#suggestCurrency = suggesterAmong(basics.currencies.map(({ id }) => id));
    this.#cellsOf = cellWriter(basics);
  }

  read(cells: Cells, existing: ItemEntry | undefined, complain: Complain): ItemChange {
    const exported = existing ? this.#cellsOf(existing) : {};
    const currency = this.#currency(unguarded(cells.currency ?? exported.currency ?? ''), complain);
    const change: ItemChange = {};
    for (const [column, cell] of Object.entries(cells) as [Column, string][]) {
      if (column === 'id' || column === 'currency') continue;
      const isPrice = PRICE_COLUMNS.has(column);
      if (isPrice && !currency) continue;
      const isAsExported = isSameCell(cell, exported[column], holdsNumbers(column));
      if (isAsExported && (!isPrice || currency?.id === exported.currency)) continue;
      const value = this.#value(
        column,
        column === 'role' ? cell : unguarded(cell),
        currency as CurrencyEntry,
        complain,
      );
      if (value instanceof CellFault) complain(value.message, column);
      else change[column] = value;
    }
    return withUse(change, existing, Boolean(cells.role) && !change.role, complain);
  }

  #value(column: Column, text: string, currency: CurrencyEntry, complain: Complain): unknown {
    if (column === 'rarity') return this.#rarity(text, complain);
    if (text === '') return column === 'name' ? new CellFault(say.emptyName()) : undefined;
    if (column === 'tags') return readTags(text);
    if (column === 'role') return readRole(text);
    if (column === 'weight' || column === 'hours') return readNumber(text, forWeights(this.#usualMark));
    if (column === 'stock' || column === 'limit') return readNumber(text, forAmounts(0, this.#usualMark), 0);
    if (!PRICE_COLUMNS.has(column)) return text;
    if (column === 'craft' && /^(no|false)$/i.test(text)) return false;
    const price = readPrice(text, { currency, findCurrency: this.#findCurrency, usualMark: this.#usualMark });
    return column !== 'price' && Array.isArray(price) ? new CellFault(say.severalPayouts()) : price;
  }

  /** After a complaint the likeliest rarity stands in, so that no box is then blamed for having no items. */
  #rarity(text: string, complain: Complain): string | undefined {
    const found = this.#findRarity(text);
    if (found) return found.id;
    const ids = this.#basics.rarities.map(({ id }) => id);
    const meant = suggestionFor(text, ids);
    const [typed, rarities] = [quoted(text), joined(ids, ', ')];
    if (text === '') complain(say.emptyRarity({ rarities }), 'rarity');
    else if (meant) complain(withSuggestion(sayOfCatalog.unknownRarity({ typed }), meant));
    else complain(say.unknownRarity({ typed, rarities }));
    return meant ?? ids[0];
  }

  #currency(text: string, complain: Complain): CurrencyEntry | undefined {
    const found = text === '' ? this.#basics.currencies[0] : this.#findCurrency(text);
    if (!found) complain(withSuggestion(say.unknownCurrency({ typed: quoted(text) }), this.#suggestCurrency(text)));
    return found;
  }
}

/** Moves `role` and `hours` to where a catalog has them. A role that is cleared takes its hours with it. */
function withUse(
  change: ItemChange,
  existing: ItemEntry | undefined,
  isRoleFaulty: boolean,
  complain: Complain,
): ItemChange {
  const { role, hours, ...rest } = change;
  if (!('role' in change || 'hours' in change)) return change;
  const use = { ...existing?.use, ...('role' in change && { role }), ...('hours' in change && { hours }) };
  if (use.role || use.give || use.perks) {
    return { ...rest, use: Object.fromEntries(Object.entries(use).filter(([, value]) => value !== undefined)) };
  }
  if (hours !== undefined && !isRoleFaulty) complain(say.hoursOfNothing(), 'hours');
  return { ...rest, use: undefined };
}

/** Whether a cell still says what an export would, once a spreadsheet has dropped its guard or its trailing zeros. */
function isSameCell(cell: string, exported: string | undefined, isNumber: boolean): boolean {
  if (exported === undefined) return false;
  if (cell === exported || unguarded(cell) === exported) return true;
  return isNumber && exported.includes('.') && cell.replace(',', '.') === exported.replace(/\.?0*$/, '');
}
