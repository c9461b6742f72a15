import { type Decimal, parseDecimal, scaled } from './decimal.ts';
import { LIMITS } from './limits.ts';

export type AmountFault = 'not-a-number' | 'too-precise' | 'too-large';

/** Whole units as typed (`7.99`) to smallest units (799), exactly. */
export function parseAmount(text: string, decimals: number): number | AmountFault {
  const value = parseDecimal(text);
  if (!value) return 'not-a-number';
  if (value.places > decimals) return 'too-precise';
  const units = scaled(value, decimals);
  return units > LIMITS.holding ? 'too-large' : Number(units);
}

/** Smallest units to whole units, with no grouping or symbol: the form that `parseAmount` reads. */
export function amountText(units: number | bigint, decimals: number): string {
  const digits = String(BigInt(units)).padStart(decimals + 1, '0');
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** Rounds down. In bigint, because the product can pass 2^53 before it is divided. */
export function percentOf(units: number, percent: Decimal): number {
  return Number((BigInt(units) * percent.digits) / (100n * 10n ** BigInt(percent.places)));
}
