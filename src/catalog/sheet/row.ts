import type { CatalogDocument, CurrencyEntry, ItemEntry, RarityEntry } from '../format.ts';
import { suggesterAmong, suggestionFor, unknownMessageWith } from '../problem.ts';
import { cellWriter, finderOf, readTags, unguarded } from './cells.ts';
import { CellFault, forWeights, readNumber } from './numbers.ts';
import { readPrice } from './prices.ts';
import type { Cells, Column, DecimalMark } from './table.ts';

/** The keys of an item that a row sets. `undefined` removes one. */
export type ItemChange = Partial<Record<Column, unknown>>;

export type Complain = (column: Column, message: string) => void;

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
    const currency = this.#currency(unguarded(cells.currency ?? ''), complain);
    const change: ItemChange = {};
    for (const [column, cell] of Object.entries(cells) as [Column, string][]) {
      if (column === 'id' || column === 'currency') continue;
      const isPrice = column === 'price' || column === 'sell';
      if (isPrice && !currency) continue;
      const isAsExported = isSameCell(cell, exported[column], isPrice || column === 'weight');
      if (isAsExported && (!isPrice || currency?.id === exported.currency)) continue;
      const value = this.#value(column, unguarded(cell), currency as CurrencyEntry, complain);
      if (value instanceof CellFault) complain(column, value.message);
      else change[column] = value;
    }
    return change;
  }

  #value(column: Column, text: string, currency: CurrencyEntry, complain: Complain): unknown {
    if (column === 'rarity') return this.#rarity(text, complain);
    if (text === '') return column === 'name' ? new CellFault('is empty; give the item a name') : undefined;
    if (column === 'tags') return readTags(text);
    if (column === 'weight') return readNumber(text, forWeights(this.#usualMark));
    if (column !== 'price' && column !== 'sell') return text;
    const price = readPrice(text, { currency, findCurrency: this.#findCurrency, usualMark: this.#usualMark });
    return column === 'sell' && Array.isArray(price) ? new CellFault("cannot have alternatives ('or')") : price;
  }

  /** After a complaint the likeliest rarity stands in, so that no box is then blamed for having no items. */
  #rarity(text: string, complain: Complain): string | undefined {
    const found = this.#findRarity(text);
    if (found) return found.id;
    const ids = this.#basics.rarities.map(({ id }) => id);
    const meant = suggestionFor(text, ids);
    const cause = text === '' ? 'is empty' : unknownMessageWith('rarity', text, meant);
    complain('rarity', meant && text ? cause : `${cause}; use one of: ${ids.join(', ')}`);
    return meant ?? ids[0];
  }

  #currency(text: string, complain: Complain): CurrencyEntry | undefined {
    const found = text === '' ? this.#basics.currencies[0] : this.#findCurrency(text);
    if (!found) complain('currency', unknownMessageWith('currency', text, this.#suggestCurrency(text)));
    return found;
  }
}

/** Whether a cell still says what an export would, once a spreadsheet has dropped its guard or its trailing zeros. */
function isSameCell(cell: string, exported: string | undefined, isNumber: boolean): boolean {
  if (exported === undefined) return false;
  if (cell === exported || unguarded(cell) === exported) return true;
  return isNumber && exported.includes('.') && cell.replace(',', '.') === exported.replace(/\.?0*$/, '');
}
