import fc from 'fast-check';
import { expect, test } from 'vitest';
import { figureText } from '../../src/catalog/amounts/text.ts';
import { amountOf, typedCount } from '../../src/engine/game/typed-amount.ts';
import { loadLocales } from '../../src/languages/registry.ts';
import { ENGLISH } from '../../src/messages/locale.ts';

const money = (decimals) => ({ kind: 'currency', decimals, symbol: '$' });
const LOCALES = [ENGLISH, ...(await loadLocales())];

function outcomeOf(read) {
  try {
    return read();
  } catch ({ code, facts }) {
    return code === 'unclear-amount' ? `${facts.large} or ${facts.small}` : code;
  }
}

const readBy = (read) => ['.', ','].map((decimalMark) => outcomeOf(() => read({ decimalMark })));

test.each([
  // What is typed, the currency's decimals, and its smallest units for a reader of points and one of commas.
  ['7.99', 2, 799, 799],
  ['7,99', 2, 799, 799],
  [',5', 2, 50, 50],
  ['$1,200.50', 2, 120_050, 120_050],
  ['1.200,50 $', 2, 120_050, 120_050],
  ['1\u202f200,50\u00a0$', 2, 120_050, 120_050],
  ['1’200.50', 2, 120_050, 120_050],
  ['1.000.000', 0, 1_000_000, 1_000_000],
  ['1,000,000', 3, 1_000_000_000, 1_000_000_000],
  ['1,500', 2, 150_000, '1500 or 1,5'],
  ['1.500', 2, '1500 or 1.5', 150_000],
  ['1,000', 0, 1_000, '1000 or 1'],
  ['1.000', 0, '1000 or 1', 1_000],
  ['1.234', 2, 'bad-amount', 123_400],
  ['1,234', 2, 123_400, 'bad-amount'],
  ['1.234', 3, 1_234, '1234 or 1,234'],
  ['1,234', 3, '1234 or 1.234', 1_234],
  ['0.125', 3, 125, 125],
  ['1,00', 0, 'bad-amount', 1],
  ['1.00', 0, 1, 'bad-amount'],
  ['5.', 0, 5, 'bad-amount'],
  ['1.2.3', 2, 'bad-amount', 'bad-amount'],
  ['1,200,50', 2, 'bad-amount', 'bad-amount'],
  ['-5', 2, 'bad-amount', 'bad-amount'],
  ['$', 2, 'bad-amount', 'bad-amount'],
])('%s with %i decimals is %s, or %s', (typed, decimals, ...expected) => {
  expect(readBy((typist) => amountOf(money(decimals), typed, typist))).toEqual(expected);
});

test.each([
  ['1,000', 1_000, '1000 or 1'],
  ['1.000', '1000 or 1', 1_000],
  ['1\u202f000', 1_000, 1_000],
  ['2,5', Number.NaN, Number.NaN],
  ['', Number.NaN, Number.NaN],
])('the count %s is %s, or %s', (typed, ...expected) => {
  expect(readBy((typist) => typedCount(typed, typist))).toEqual(expected);
});

test("an amount as any locale shows it is read back by that locale's readers, and misread by nobody", () => {
  const locale = fc.constantFrom(...LOCALES);
  const units = fc.oneof(fc.integer({ min: 1, max: 2_000_000 }), fc.integer({ min: 1, max: 1e15 }));
  fc.assert(
    fc.property(locale, locale, units, fc.integer({ min: 0, max: 4 }), (writer, reader, amount, decimals) => {
      const shown = writer.plain(figureText(money(decimals), amount));
      const read = outcomeOf(() => amountOf(money(decimals), shown, reader));
      if (typeof read === 'number' || reader.decimalMark === writer.decimalMark) expect(read).toBe(amount);
    }),
    { seed: 1, numRuns: 2_000 },
  );
});
