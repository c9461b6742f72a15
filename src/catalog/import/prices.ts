import { amountText } from '../../kernel/amount.ts';
import type { CurrencyEntry } from '../format.ts';
import { quoted } from '../problem.ts';
import { finderOf } from '../sheet/cells.ts';
import { CellFault, forAmounts, readNumber } from '../sheet/numbers.ts';
import type { Entry } from './entries.ts';
import { cellText, type Table } from './list/table.ts';
import { say } from './messages.ts';
import type { Notes } from './notes.ts';

/** In smallest units. It leaves room for a box that holds several such items to have a price too. */
const DEAREST = 10 ** 12;
/** A number with a sign or a word on one side, as in `$1.50` or `200 gold`. */
const SIGNED =
  /^(\p{L}{0,3}\p{Sc}|\p{Lu}{3})? ?([.,]?\d(?:[\d.,'’\s]*\d)?(?:e[+-]?\d+)?) ?(\p{Sc}|\p{L}[\p{L} ]+|g)?$/iu;

/** Whether a new shop's currency needs cents. */
export function hasCents({ headings, rows }: Table, heading: string | undefined): boolean {
  const at = headings.indexOf(heading ?? '');
  return rows.some(({ cells }) => {
    const text = cellText(cells[at]).normalize('NFKC');
    if (typeof cells[at] === 'number' || /^[\d.]+e[+-]?\d+$/i.test(text)) return Number(text) % 1 > 0;
    return /[.,](?!0+\b)(\d\d?|\d{4,})\b|\b0[.,]\d{3}/.test(text);
  });
}

/** Sets the price of each entry that has one above 0. It is in the first currency, unless the list names another. */
export function readPrices(
  entries: readonly Entry[],
  table: Table,
  heading: string,
  currencies: readonly CurrencyEntry[],
  notes: Notes,
): void {
  const at = table.headings.indexOf(heading);
  const currencyAt = table.headings.findIndex((each) => each.toLowerCase() === 'currency');
  const findCurrency = finderOf(currencies);
  for (const entry of entries) {
    const { number: row = 0, cells = [] } = entry.row ?? {};
    const typed = cellText(cells[at]);
    if (typed === '') continue;
    const [, , digits, word = ''] = (typed.length < 50 && SIGNED.exec(typed.normalize('NFKC'))) || [];
    const currency =
      findCurrency(word) ?? findCurrency(cellText(cells[currencyAt])) ?? (currencies[0] as CurrencyEntry);
    const decimals = Number(currency.decimals ?? 0);
    const settle = typeof cells[at] === 'number' ? () => 'decimals' as const : forAmounts(0, table.usualMark);
    const number = digits && readNumber(digits, settle, decimals);
    if (number instanceof CellFault) {
      notes.inCell(row, heading, say.unclearPrice({ reason: number.message }));
    } else if (!number || !(Number(number) * 10 ** decimals <= DEAREST)) {
      notes.inCell(row, heading, say.notAPrice({ typed: quoted(typed) }));
    } else if (Number(number) > 0) {
      const amount = amountText(Math.max(1, Math.round(Number(number) * 10 ** decimals)), decimals);
      if (Number(amount) !== Number(number))
        notes.inCell(row, heading, say.roundedPrice({ typed: quoted(typed), amount }));
      entry.price = { [currency.id]: amount };
    }
  }
}
