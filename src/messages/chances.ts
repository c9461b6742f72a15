import { figure, type Text } from './text.ts';

/** Never 0% unless it is. */
export function percent(chance: number): Text {
  return figure(chance, { style: 'percent', maximumSignificantDigits: digitsOf(chance) });
}

/** Whether the two round to the same `percent`. */
export function isSamePercent(a: number, b: number): boolean {
  return a.toPrecision(digitsOf(a)) === b.toPrecision(digitsOf(b));
}

/** Four significant digits, and more where fewer would round a chance up to certainty. */
function digitsOf(chance: number): number {
  const nines = chance < 1 ? Math.floor(-Math.log10(1 - chance)) : 0;
  return nines > 12 ? 4 : Math.max(4, nines + 2);
}
