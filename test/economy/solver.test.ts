import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileDefinitions } from '../../src/catalog/compile/definitions.ts';
import { checkProfit } from '../../src/catalog/economy/profit.ts';
import { ENGLISH } from '../../src/messages/locale.ts';

const range = (length) => Array.from({ length }, (_, index) => index);

/** Skips the reader, whose time would hide the check's. Numbers are text, as the reader gives them. */
function problemsOf(parts) {
  const problems = [];
  const report = (_path, message) => problems.push(ENGLISH.plain(message));
  const document = {
    name: 'Shop',
    currencies: range(6).map((n) => ({ id: `c${n}` })),
    rarities: [{ id: 'r0' }, { id: 'r1' }],
    ...parts,
  };
  checkProfit(compileDefinitions(document, report), report);
  return problems;
}

const verdictOf = (parts) => problemsOf(parts)[0]?.match(/^players can make money|too many exchanges/)?.[0] ?? 'sound';

const packsOf = (exchanges) =>
  exchanges.map(({ from, pay, to, get }, index) => ({
    id: `p${index}`,
    price: { [`c${from}`]: `${pay}` },
    give: { [`c${to}`]: `${get}` },
  }));

/** Tries every circle of exchanges in exact integers. */
function hasGainfulCircle(exchanges) {
  const walk = (start, at, seen, paid, got) =>
    exchanges.some(({ from, pay, to, get }) => {
      if (from !== at) return false;
      const [allPaid, allGot] = [paid * BigInt(pay), got * BigInt(get)];
      return to === start ? allGot > allPaid : !seen.includes(to) && walk(start, to, [...seen, to], allPaid, allGot);
    });
  return range(6).some((start) => walk(start, start, [], 1n, 1n));
}

const RUNS = { seed: 6, numRuns: 200 };
const currency = fc.nat(5);
const magnitude = (most) =>
  fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(most)).map(([digit, power]) => digit * 10 ** power);

test('exchanges at any rates from 1 to 10^15 get the verdict of an exact search', () => {
  const exchange = fc.record({ from: currency, to: currency, pay: magnitude(14), get: magnitude(14) });
  fc.assert(
    fc.property(fc.array(exchange, { minLength: 2, maxLength: 10 }), (all) => {
      const exchanges = all.filter(({ from, to }) => from !== to);
      expect(verdictOf({ packs: packsOf(exchanges) })).toBe(
        hasGainfulCircle(exchanges) ? 'players can make money' : 'sound',
      );
    }),
    RUNS,
  );
});

test('so do exchanges within a thousandth of breaking even', () => {
  const exchange = fc.record({
    from: currency,
    to: currency,
    lot: fc.integer({ min: 1, max: 99 }),
    edge: fc.constantFrom(-1, 0, 0, 0, 0, 1),
  });
  fc.assert(
    fc.property(
      fc.array(magnitude(9), { minLength: 6, maxLength: 6 }),
      fc.array(exchange, { minLength: 4, maxLength: 14 }),
      (unitsPerCoin, all) => {
        const exchanges = all
          .filter(({ from, to }) => from !== to)
          .map(({ from, to, lot, edge }) => ({
            from,
            to,
            pay: unitsPerCoin[from] * lot * 1000,
            get: unitsPerCoin[to] * (lot * 1000 + edge),
          }));
        expect(verdictOf({ packs: packsOf(exchanges) })).toBe(
          hasGainfulCircle(exchanges) ? 'players can make money' : 'sound',
        );
      },
    ),
    RUNS,
  );
});

test('one loop is found among 50,000 items and 500 boxes', () => {
  // Every item can be sold for c0 or used for c1, and every box draws from a tenth of them.
  const items = range(50_000).map((n) => ({
    id: `i${n}`,
    rarity: `r${n % 2}`,
    tags: [`t${Math.floor(n / 2) % 10}`],
    price: { c0: `${1000 + n}` },
    use: { give: { c1: `${1 + (n % 97)}` } },
  }));
  const boxes = range(500).map((n) => ({
    id: `b${n}`,
    price: { c0: '20000' },
    tags: [`t${n % 10}`],
    odds: { r0: '9', r1: '1' },
  }));
  // The best item is i96, which turns 1,096 of c0 into 97 of c1.
  const buyingBack = (amount) => ({
    items,
    boxes,
    packs: [{ id: 'p', price: { c1: '97' }, give: { c0: `${amount}` } }],
  });
  expect(problemsOf(buyingBack(1096))).toEqual([]);
  expect(problemsOf(buyingBack(1097))).toEqual([expect.stringMatching(/buy i96 for 1,096 c0 and get 97 c1 by using/)]);
});

test('a long chain of consumables is followed to its end, whichever way round it is listed', () => {
  const chain = (prize) =>
    range(3_000).map((n) => ({
      id: `i${n}`,
      rarity: 'r0',
      price: n === 0 ? { c0: '10' } : undefined,
      use: { give: n === 2_999 ? { c0: prize } : { [`i${n + 1}`]: '1' } },
    }));
  expect(verdictOf({ items: chain('10') })).toBe('sound');
  expect(verdictOf({ items: chain('11').toReversed() })).toBe('players can make money');
});

test('a catalog too intricate to check is refused rather than passed', () => {
  const items = range(2_000).map((n) => ({
    id: `i${n}`,
    rarity: 'r0',
    price: { [n === 0 ? 'c0' : `i${n - 1}`]: '1' },
    sell: { c0: n === 1_999 ? '2' : '0' },
  }));
  expect(verdictOf({ items })).toBe('too many exchanges');
});
