import { decimalsOf, type Thing } from '../../catalog/model.ts';
import { type AmountFault, parseAmount } from '../../kernel/amount.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export const badAmount = defineRefusal<{ thing: Thing; fault: AmountFault | 'zero' }>('bad-amount');

/** `1.500` is one and a half to some, and fifteen hundred to others. */
export const unclearAmount = defineRefusal<{ typed: string; large: string; small: string }>('unclear-amount');

const POINT_BEFORE_THREE = /^[1-9]\d{0,2}\.\d{3}$/;
const GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/** Reads `7.99`, and also `$1,200.50` as the bot shows it. */
export function amountOf(thing: Thing, typed: string, { allowZero = false } = {}): number {
  const decimals = decimalsOf(thing);
  const symbol = (thing.kind === 'currency' && thing.symbol) || '';
  const text = (typed.startsWith(symbol) ? typed.slice(symbol.length) : typed).normalize('NFKC').trim();
  if (decimals < 3 && POINT_BEFORE_THREE.test(text) && typeof parseAmount(text, decimals) === 'number') {
    throw unclearAmount({ typed: text, large: text.replace('.', ''), small: String(Number(text)) });
  }
  // With three decimals or more, the comma of 1,500 could be a decimal one.
  const units = parseAmount(decimals < 3 && GROUPED.test(text) ? text.replaceAll(',', '') : text, decimals);
  if (typeof units !== 'number' || (units === 0 && !allowZero))
    throw badAmount({ thing, fault: units === 0 ? 'zero' : units });
  return units;
}

/** A count from a form, with or without thousands separators. Anything else is NaN, which no range contains. */
export function typedCount(text: string | undefined): number {
  const digits = (text ?? '').normalize('NFKC').trim();
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, '')) : Number.NaN;
}

/** How a request gives a count: as a number, or as somebody typed it. */
export type Count = number | { readonly typed: string | undefined };

export function countOf(count: Count): number {
  return typeof count === 'number' ? count : typedCount(count.typed);
}
