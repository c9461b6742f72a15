/** An exact, non-negative number: `digits` / 10^`places`, with no needless trailing zero. */
export interface Decimal {
  readonly digits: bigint;
  readonly places: number;
}

/** What a language, or a spreadsheet, puts before decimals. */
export type DecimalMark = '.' | ',';

export const ZERO: Decimal = { digits: 0n, places: 0 };
export const ONE: Decimal = { digits: 1n, places: 0 };

const DECIMAL = /^(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?$/;

/** Reads digits with an optional point. Signs, exponents and separators are not numbers here. */
export function parseDecimal(text: string): Decimal | undefined {
  const match = DECIMAL.exec(text.trim());
  if (!match) return undefined;
  const fraction = (match[2] ?? '').replace(/0+$/, '');
  return { digits: BigInt(`0${match[1]}${fraction}`), places: fraction.length };
}

/** The value in units of 10^-`places`, which must be at least its own `places`. */
export function scaled(value: Decimal, places: number): bigint {
  return places === value.places ? value.digits : value.digits * 10n ** BigInt(places - value.places);
}

export function plus(a: Decimal, b: Decimal): Decimal {
  let places = Math.max(a.places, b.places);
  let digits = scaled(a, places) + scaled(b, places);
  for (; places > 0 && digits % 10n === 0n; places--) digits /= 10n;
  return { digits, places };
}

export function toNumber(value: Decimal): number {
  return Number(`${value.digits}e-${value.places}`);
}
