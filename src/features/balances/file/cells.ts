import { type Cell, cellText } from '../../../catalog/import/list/table.ts';
import type { Currency } from '../../../catalog/model.ts';
import { quoted } from '../../../catalog/problem.ts';
import { CellFault, forAmounts, readNumber } from '../../../catalog/sheet/numbers.ts';
import { splitSign } from '../../../catalog/sheet/prices.ts';
import { parseAmount } from '../../../kernel/amount.ts';
import type { DecimalMark } from '../../../kernel/decimal.ts';
import { fold } from '../../../kernel/names.ts';
import { sayOfFile as say } from '../messages.ts';

export type Money = Pick<Currency, 'id' | 'name' | 'symbol' | 'decimals'>;

/** Bare, as a mention, or behind what keeps it text in a spreadsheet. */
const USER_ID = /^(?:<@!?|'|=?")?([1-9]\d{16,19})[>"]?$/;
const EXPONENT = /^\d(?:[.,]\d+)?e\+?1[6-9]$/i;
const GROUPED_ID = /^\d{1,3}(?:[.,'’\s]\d{3}){5,6}(?:[.,]0+)?$|^\d{17,20}[.,]0+$/;
/** A minus before or after the currency's sign, or as accountants write it: in brackets, or with the minus last. */
const NEGATIVE = /^([^\d−–-]*)[-−–]\s*(.+)$|^\((.+)\)$|^(.*\d)-$/;
const LONGEST_AMOUNT = 200;

export function isUserId(text: string): boolean {
  return USER_ID.test(text);
}

/** It was an id before a spreadsheet took it for a number, of which it keeps 15 digits. */
export function isRoundedId(cell: Cell): boolean {
  return typeof cell === 'number' ? cell >= 1e15 : EXPONENT.test(cell) || GROUPED_ID.test(cell);
}

export function readUserId(cell: Cell = ''): string | CellFault {
  const text = cellText(cell).trim();
  if (isRoundedId(cell)) return new CellFault(say.roundedId({ typed: quoted(text) }));
  return USER_ID.exec(text)?.[1] ?? new CellFault(text === '' ? say.noId() : say.notAnId({ typed: quoted(text) }));
}

/** In smallest units, and below 0 for a debt. */
export function readAmount(cell: Cell, currency: Money, usualMark: DecimalMark): number | CellFault {
  const text = cellText(cell).trim();
  const typed = quoted(text);
  if (text.length > LONGEST_AMOUNT) return new CellFault(say.notAnAmount({ typed }));
  const bare = text.replace(/^['+]/, '');
  const [isNegative, before = '', after = '', bracketed, trailed] = NEGATIVE.exec(bare) ?? [];
  const unsigned = isNegative ? (bracketed ?? trailed ?? before + after) : bare;
  const number = typeof cell === 'number' ? unsigned : spelledNumber(unsigned, currency, usualMark);
  if (number instanceof CellFault) return number;
  const units = parseAmount(number, currency.decimals);
  if (typeof units === 'number') return isNegative ? -units : units;
  if (units === 'too-precise')
    return new CellFault(say.tooPrecise({ typed, currency: currency.name, decimals: currency.decimals }));
  return new CellFault(units === 'too-large' ? say.tooLarge({ typed }) : say.notAnAmount({ typed }));
}

function spelledNumber(text: string, currency: Money, usualMark: DecimalMark): string | CellFault {
  const { id, name, symbol, decimals } = currency;
  const { number, sign } = splitSign(text, symbol);
  if (!/\d/.test(number)) return new CellFault(say.notAnAmount({ typed: quoted(text) }));
  if (!['', id, fold(name)].includes(fold(sign))) {
    return new CellFault(say.wrongSign({ typed: quoted(text), sign: quoted(sign), currency: name }));
  }
  return readNumber(number, forAmounts(decimals, usualMark), decimals);
}
