import fc from 'fast-check';
import { expect, test } from 'vitest';
import { match } from '../../src/features/market/matching.ts';
import { goingPriceOf } from '../../src/features/market/prices.ts';
import { parseDecimal } from '../../src/kernel/decimal.ts';
import { NaiveBook } from '../support/naive-book.ts';

const anyOrder = fc.record({
  userId: fc.constantFrom('a', 'b', 'c', 'd'),
  side: fc.constantFrom('buy', 'sell'),
  // Few prices, so that there are ties, and some so large that a fee would not survive a float.
  price: fc.oneof({ weight: 5, arbitrary: fc.integer({ min: 17, max: 22 }) }, fc.integer({ min: 1e14 - 3, max: 1e14 })),
  quantity: fc.integer({ min: 1, max: 9 }),
});
const anyRun = fc.array(anyOrder, { maxLength: 60, size: 'max' });

test('any run of orders fills as it does in a naive book, however the book is stored', () => {
  let fills = 0;
  const property = fc.property(
    anyRun,
    fc.integer({ min: 0, max: 1000 }),
    fc.boolean(),
    (orders, permille, isReversed) => {
      const naive = new NaiveBook();
      for (const [sequence, order] of orders.entries()) {
        const book = structuredClone(isReversed ? naive.orders.toReversed() : naive.orders);
        const matches = match(order, Object.freeze(book), parseDecimal(String(permille / 10)));
        const expected = naive.place({ ...order, sequence }, permille);
        expect(matches.map(({ order, quantity, fee }) => [order.sequence, order.price, quantity, fee])).toEqual(
          expected.map(({ waiting, price, quantity, fee }) => [waiting.sequence, price, quantity, fee]),
        );
        fills += matches.length;
      }
    },
  );
  fc.assert(property, { seed: 18, numRuns: 300 });
  expect(fills).toBeGreaterThan(3_000);
});

test('the going price is the median of the last nine fills', () => {
  const going = (...prices) => goingPriceOf(prices.map((price) => ({ price })));
  expect([going(), going(7), going(900, 5), going(900, 5, 6)]).toEqual([undefined, 7, 5, 6]);
  expect(going(9, 9, 9, 9, 9, 1, 1, 1, 1, 1, 1, 1)).toBe(9);
});
