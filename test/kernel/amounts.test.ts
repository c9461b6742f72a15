import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amountText, parseAmount, percentOf } from '../../src/kernel/amount.ts';
import { dayOf, startOfDay } from '../../src/kernel/calendar.ts';
import { parseDecimal } from '../../src/kernel/decimal.ts';
import { percent } from '../../src/messages/chances.ts';
import { clip } from '../../src/messages/characters.ts';
import { ENGLISH } from '../../src/messages/locale.ts';
import { joined } from '../../src/messages/text.ts';

test('any amount survives being written and read', () => {
  const property = fc.property(fc.integer({ min: 0, max: 10 ** 15 }), fc.nat(8), (units, decimals) => {
    expect(parseAmount(amountText(units, decimals), decimals)).toBe(units);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['7.99', 799],
  ['1.100', 110],
  ['.5', 50],
  ['1.005', 'too-precise'],
  ['10000000000000.01', 'too-large'],
  ['1e3', 'not-a-number'],
  ['-1', 'not-a-number'],
  ['.', 'not-a-number'],
])('%s with two decimals reads as %s', (text, expected) => {
  expect(parseAmount(text, 2)).toBe(expected);
});

test('a percentage rounds down, and is exact past 2^53', () => {
  expect(percentOf(799, parseDecimal('60'))).toBe(479);
  expect(percentOf(999_999_999_999_999, parseDecimal('33.3'))).toBe(332_999_999_999_999);
});

test.each([
  ['UTC', '2027-03-10T00:00:00Z'],
  ['Asia/Kathmandu', '2027-03-10T00:00:00+05:45'],
  ['Pacific/Kiritimati', '2027-03-10T00:00:00+14:00'],
  ['America/Havana', '2024-03-10T01:00:00-04:00'],
])('in %s a day starts at %s', (zone, instant) => {
  expect(startOfDay(dayOf(new Date(instant), zone), zone)).toEqual(new Date(instant));
});

test.each([
  [0.8, '80%'],
  [1 / 3, '33.33%'],
  [1e-9, '0.0000001%'],
  [0.999999, '99.9999%'],
  [1, '100%'],
])('a chance of %d is shown as %s', (chance, shown) => {
  expect(ENGLISH.plain(percent(chance))).toBe(shown);
});

test('shortened text fits, and is never cut inside a character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\\', '🐦', '月'), minLength: 1, maxLength: 60 });
  const property = fc.property(fc.array(text, { minLength: 1 }), fc.integer({ min: 20, max: 80 }), (parts, most) => {
    for (const short of [clip(parts.join(''), most), ENGLISH.plain(joined(parts, ', ', most))]) {
      expect([short.length <= most, short.isWellFormed()]).toEqual([true, true]);
    }
  });
  fc.assert(property, { seed: 1 });
});
