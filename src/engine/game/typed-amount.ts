import { decimalsOf, type Thing } from '../../catalog/model.ts';
import { type AmountFault, parseAmount } from '../../kernel/amount.ts';
import type { DecimalMark } from '../../kernel/decimal.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export const badAmount = defineRefusal<{ thing: Thing; fault: AmountFault | 'zero' }>('bad-amount');
/** `1.500` is one and a half to some, and fifteen hundred to others. */
export const unclearAmount = defineRefusal<{ typed: string; large: string; small: string }>('unclear-amount');

/** Whoever typed a number. An `Actor` will do. */
export interface Typist {
  /** Of the language that they read. Default: a point. */
  readonly decimalMark?: DecimalMark;
}

const TWO_WAYS = /^([1-9]\d{0,2})([.,])(\d{3})$/;
const GROUPED = /^([1-9]\d{0,2}([.,'’ ])(?:\d{3}\2)*\d{3})(?:(?!\2)([.,])(\d*))?$/;
const UNGROUPED = /^(\d*)(?:([.,])(\d*))?$/;

/** Reads `7.99` and `7,99`, and also `$1,200.50` and `1.200,50 $` as the bot shows them. */
export function amountOf(thing: Thing, typed: string, typist: Typist, { allowZero = false } = {}): number {
  const decimals = decimalsOf(thing);
  const text = withoutSymbol(typed.trim(), (thing.kind === 'currency' && thing.symbol) || '');
  const units = parseAmount(plainNumber(text, decimals, typist), decimals);
  if (typeof units !== 'number' || (units === 0 && !allowZero))
    throw badAmount({ thing, fault: units === 0 ? 'zero' : units });
  return units;
}

function withoutSymbol(typed: string, symbol: string): string {
  if (typed.startsWith(symbol)) return typed.slice(symbol.length);
  return typed.endsWith(symbol) && /\D/.test(symbol) ? typed.slice(0, -symbol.length) : typed;
}

/** With a point and no grouping, or else `''`. Only a number such as `1.500` depends on who typed it. */
function plainNumber(typed: string, decimals: number, { decimalMark = '.' }: Typist): string {
  const text = typed.normalize('NFKC').trim();
  const [, head, mark, tail] = TWO_WAYS.exec(text) ?? [];
  if (head && tail) {
    const [large, small] = [head + tail, `${head}.${tail}`];
    if (mark !== decimalMark && decimals < 3) return large;
    if (mark === decimalMark && (decimals >= 3 || typeof parseAmount(small, decimals) !== 'number')) return small;
    throw unclearAmount({ typed: text, large, small: String(Number(small)).replace('.', decimalMark) });
  }
  const [whole, point = decimalMark, fraction = ''] = partsOf(text);
  // After the mark that groups their thousands, `1,00` is more likely a slip for a thousand than a padded 1.
  const isSlip = point !== decimalMark && (fraction === '' || fraction.length > decimals);
  return whole === undefined || isSlip ? '' : `${whole}.${fraction}`;
}

function partsOf(text: string): (string | undefined)[] {
  const [, grouped, , ...decimals] = GROUPED.exec(text) ?? [];
  return grouped ? [grouped.replace(/\D/g, ''), ...decimals] : (UNGROUPED.exec(text)?.slice(1) ?? []);
}

/** A count from a form, with or without thousands separators. Anything else is NaN, which no range contains. */
export function typedCount(text: string | undefined, typist: Typist): number {
  const [, digits] = /^(\d+)\.?$/.exec(plainNumber(text ?? '', 0, typist)) ?? [];
  return Number(digits);
}

/** How a request gives a count: as a number, or as somebody typed it. */
export type Count = number | { readonly typed: string | undefined };

export function countOf(count: Count, typist: Typist): number {
  return typeof count === 'number' ? count : typedCount(count.typed, typist);
}
