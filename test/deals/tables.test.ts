import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestReturn, largestPayout, offerFor } from '../../src/rules/deals/table.ts';
import { catalogOf, example, read } from '../support/catalogs.ts';

const changed = (change) => ({
  ...example('deals', (data) => Object.assign(data.deals[0], change)),
  allowProfit: true,
});
const tableWith = (change) => catalogOf(changed(change)).current.deals[0].table;
const [quick, classic] = catalogOf(example('deals')).current.deals.map(({ table }) => table);
const without = (amounts, ...gone) => amounts.filter((amount) => !gone.includes(amount));

test('by default, one case is opened a round until two are left, and the divisor is 10', () => {
  expect(tableWith({ banker: undefined })).toMatchObject({ rounds: [1, 1, 1, 1, 1, 1, 1], banker: { divisor: '10' } });
});

test('with $10.00 opened first the offer is $0.38, and with $0.01 next, $0.87', () => {
  expect(offerFor(quick, 1, without(quick.cases, 1000))).toBe(38);
  expect(offerFor(quick, 2, without(quick.cases, 1000, 1))).toBe(87);
});

test('offers are exact where floating point is not', () => {
  expect(offerFor({ banker: { percents: ['10', '29'] } }, 2, [100, 100])).toBe(29);
  expect(offerFor({ banker: { divisor: '1.1' } }, 1, [33, 33])).toBe(30);
  expect(offerFor({ banker: { percents: ['100'] } }, 1, [...Array(24).fill(1e15), 1e15 - 1])).toBe(1e15 - 1);
});

test('the best return is the mean, unless the banker ever offers more than it', () => {
  expect(bestReturn(quick)).toBe(450);
  expect(Math.round(bestReturn(classic))).toBe(13_147_754);
  const oneByOne = tableWith({ cases: example('deals').deals[1].cases });
  expect(bestReturn(oneByOne) / bestReturn(classic)).toBeCloseTo(2.4, 12);
});

/** Tries every order of opening, and takes the better answer at each offer. */
function searched(table, closed = table.cases, round = 1, toOpen = table.rounds[0]) {
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  if (toOpen > 0) return mean(closed.map((_, index) => searched(table, closed.toSpliced(index, 1), round, toOpen - 1)));
  const refused = closed.length === 2 ? mean(closed) : searched(table, closed, round + 1, table.rounds[round]);
  return Math.max(offerFor(table, round, closed), refused);
}

test('an exact search of a small board finds the best return, less at most the unit lost to rounding', () => {
  const text = (least, most) => fc.integer({ min: least, max: most }).map((tenths) => String(tenths / 10));
  const tables = fc.record({
    cases: fc.array(fc.nat(1_000_000), { minLength: 6, maxLength: 6 }),
    rounds: fc.constantFrom([1, 1, 1, 1], [2, 1, 1], [1, 3], [4]),
    banker: fc.oneof(
      fc.record({ divisor: text(5, 80) }),
      fc.record({ percents: fc.array(text(0, 1800), { minLength: 4, maxLength: 4 }) }),
    ),
  });
  fc.assert(
    fc.property(tables, (table) => {
      const shortfall = bestReturn(table) - searched(table);
      expect(shortfall).toBeGreaterThan(-1e-6);
      expect(shortfall).toBeLessThan(1);
    }),
    { seed: 3, numRuns: 100 },
  );
});

test('the largest payout is the top case, or an offer above it', () => {
  expect(largestPayout(quick)).toBe(1874);
  expect(largestPayout(tableWith({ banker: { divisor: 1 } }))).toBe((7 * (1000 + 1874)) / 2);
});

test.each([
  [{ rounds: [3, 3] }, 'deals.quick.rounds: must leave two cases: they open 6 of the 9, and should open 7'],
  [{ rounds: [5, 4] }, 'deals.quick.rounds: must leave two cases: they open 9 of the 9'],
  [{ rounds: [] }, 'deals.quick.rounds: must leave two cases: they open 0 of the 9'],
  [{ banker: { percents: [10, 20] } }, 'deals.quick.banker.percents: has too few entries: 2'],
  [{ rounds: [7], banker: { divisor: 5, percents: [10] } }, "deals.quick.banker: takes either 'divisor' or"],
  [{ banker: { divisor: 0 } }, 'deals.quick.banker.divisor: must be more than 0'],
  [{ cases: [1, 2, 1e13], banker: { divisor: 0.1 } }, 'deals.quick.banker: could offer more than the limit'],
  [{ currency: 'cahs' }, "deals.quick.currency: currency 'cahs' is unknown; did you mean 'cash'?"],
  [{ cases: [1, 2, 0.001] }, "deals.quick.cases.#3: 0.001 has more decimals than the 2 that 'cash' has"],
  [{ cases: [1, 2] }, 'deals.quick.cases: needs at least 3'],
  [{ fee: { gold: 1 } }, "deals.quick.fee.gold: id 'gold' is unknown"],
])('a table with %j is refused: %s', (change, message) => {
  expect(read(changed(change)).errors).toEqual([expect.stringContaining(message)]);
});
