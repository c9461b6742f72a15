import { fold } from '../../kernel/names.ts';
import type { CatalogDocument, CurrencyEntry, ItemEntry } from '../format.ts';
import { writeNumber } from './numbers.ts';
import { soleIdOf, writePrice } from './prices.ts';
import type { Column } from './table.ts';
import { holdsNumbers } from './table.ts';

const FORMULA = /^[=+\-@＝＋－＠']/;
const MONTH =
  '(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?';
/** What a spreadsheet would turn into a number, a date, a time or a truth value. */
const VALUE = new RegExp(`^(?:true|false|(?=.*\\d)(?:[\\d\\s.,:/%$€£¥()e+-]|[ap]m|${MONTH}){1,40})$`, 'i');
/** Spreadsheets show longer numbers rounded, and save what they show. */
const SHORT_NUMBER = /^[\d.]{0,10}$/;

/** Puts an apostrophe before a cell that a spreadsheet would run or rewrite. */
export function guarded(cell: string, column: Column): string {
  return !isNumber(cell, column) && needsGuard(cell) ? `'${cell}` : cell;
}

/** In a workbook text needs no guard, but for an apostrophe of its own that would be read as one. */
export function typed(cell: string, column: Column): string | number {
  if (cell !== '' && isNumber(cell, column)) return Number(cell);
  return unguarded(cell) === cell ? cell : `'${cell}`;
}

function isNumber(cell: string, column: Column): boolean {
  return holdsNumbers(column) && SHORT_NUMBER.test(cell);
}

/** Leaves the apostrophe of a name such as `'Tis the Season`, where it guards nothing. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell;
}

function needsGuard(text: string): boolean {
  return FORMULA.test(text) || (text.length <= 40 && VALUE.test(text));
}

/** Tags are separated by commas. One that holds a comma goes in quotes. */
export function readTags(cell: string): string[] {
  const tags = (cell.match(/ ?"(?:[^"]|""){1,200}"(?= *(?:,|$))|[^,]+/g) ?? []).map((tag) => tag.trim());
  return tags.map((tag) => (/^".+"$/s.test(tag) ? tag.slice(1, -1).replaceAll('""', '"') : tag)).filter(Boolean);
}

export function writeTags(tags: readonly string[]): string {
  return tags.map((tag) => (/[,"]/.test(tag) ? `"${tag.replaceAll('"', '""')}"` : tag)).join(', ');
}

/** Finds an entry by its id or else by its name, in any letter case. A name that two entries share finds neither. */
export function finderOf<Entry extends { id: string; name?: string }>(
  entries: readonly Entry[],
): (typed: string) => Entry | undefined {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const byName = new Map<string, Entry | undefined>();
  for (const entry of entries) {
    const name = fold(entry.name ?? entry.id);
    byName.set(name, byName.has(name) ? undefined : entry);
  }
  return (typed) => byId.get(typed) ?? byId.get(fold(typed)) ?? byName.get(fold(typed));
}

/** Gives each item's cells as an export shows them, before any guard. */
export function cellWriter({
  currencies,
}: Pick<CatalogDocument, 'currencies'>): (item: ItemEntry) => Record<Column, string> {
  const findCurrency = finderOf(currencies);
  return (item) => {
    const own = [item.price, item.sell].map(soleIdOf).find((id) => id !== undefined && findCurrency(id)?.id === id);
    const currency = (own === undefined ? currencies[0] : findCurrency(own)) as CurrencyEntry;
    return {
      id: item.id,
      name: item.name ?? item.id,
      rarity: item.rarity,
      price: writePrice(item.price, { currency, findCurrency }),
      sell: writePrice(item.sell, { currency, findCurrency }),
      currency: currency.id,
      weight: writeNumber(item.weight ?? ''),
      tags: writeTags(item.tags ?? []),
      description: item.description ?? '',
      emoji: item.emoji ?? '',
      image: item.image ?? '',
      subtitle: item.subtitle ?? '',
      role: item.use?.role ?? '',
      hours: writeNumber(item.use?.hours ?? ''),
      stock: item.stock ?? '',
      limit: item.limit ?? '',
      craft: item.craft === false ? 'no' : writePrice(item.craft, { currency, findCurrency }),
    };
  };
}
