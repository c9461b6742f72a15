import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitmentOf } from '../../src/kernel/random/commitment.ts';
import { shuffled } from '../../src/kernel/random/shuffle.ts';
import { advance, boardOf, replay, startOf } from '../../src/rules/deals/machine.ts';
import { differenceIn } from '../../src/rules/deals/record.ts';
import { catalogOf, example } from '../support/catalogs.ts';
import { chiSquare, chiSquareLimit, scripted } from '../support/statistics.ts';

const [quick, classic] = catalogOf(example('deals')).current.deals.map(({ table }) => table);

test('each sequence of rolls gives a different order, so all orders are equally likely', () => {
  const orders = new Set();
  for (let n = 0; n < 24; n++) orders.add(shuffled(scripted(n % 4, (n >> 2) % 3, Math.floor(n / 12)), 'abcd').join(''));
  expect(orders.size).toBe(24);
});

test('over many secrets, every amount is in every case equally often', () => {
  const games = 5_200;
  const seen = Array(26 * 26).fill(0);
  for (let game = 0; game < games; game++) {
    for (const [index, amount] of boardOf(classic, `secret-${game}`).entries()) {
      seen[index * 26 + classic.cases.indexOf(amount)]++;
    }
  }
  // Rows and columns have fixed totals: 25 × 25 degrees of freedom, with the statistic scaled by 26/25.
  expect((chiSquare(seen.map((count) => [count, games / 26])) * 25) / 26).toBeLessThan(chiSquareLimit(25 * 25 + 1));
});

test('whatever is pressed, only legal moves count, and a position tells nothing of the closed cases', () => {
  const moves = fc.array(fc.oneof(fc.integer({ min: -1, max: 10 }), fc.constantFrom('no-deal', 1.5)), {
    minLength: 150,
  });
  fc.assert(
    fc.property(fc.string(), moves, (secret, tried) => {
      const board = boardOf(quick, secret);
      const made = [];
      let position = startOf(quick);
      for (const move of tried) {
        const next = advance(position, board, move);
        if (!next || next.phase.name === 'over') continue;
        made.push(move);
        position = next;
      }
      const opened = position.opened.map(({ number }) => number);
      expect(new Set([position.own, ...opened]).size).toBe(opened.length + 1);
      const closed = board.filter((_, index) => !opened.includes(index + 1));
      expect(position.left).toEqual(closed.toSorted((a, b) => a - b));

      const rearranged = board.map((amount, index) => (opened.includes(index + 1) ? amount : closed.pop()));
      expect(made.reduce((at, move) => advance(at, rearranged, move), startOf(quick))).toEqual(position);
    }),
    { seed: 5, numRuns: 60 },
  );
});

test('equal amounts leave the scoreboard one at a time', () => {
  const table = { ...quick, cases: [5, 5, 5, 5], rounds: [1, 1] };
  expect(replay({ table, secret: 's', moves: [1, 2] }).left).toEqual([5, 5, 5]);
});

// The vector in docs/players/deal.md.
const secret = '0'.repeat(64);
const record = {
  game: 3,
  table: quick,
  secret,
  commitment: commitmentOf(secret),
  board: [1874, 500, 300, 200, 1000, 1, 50, 100, 25],
  moves: [1, 2, 'no-deal', 3, 'deal'],
  offers: [44, 92],
  payout: 92,
};

test.each([
  [{}, undefined],
  [{ table: { ...quick, cases: quick.cases.toReversed() } }, undefined],
  [{ secret: '1'.repeat(64) }, 'commitment'],
  [{ board: record.board.toReversed() }, 'board'],
  [{ moves: [1, 1, 'deal'] }, 'moves'],
  [{ moves: [1, 2] }, 'moves'],
  [{ moves: [...record.moves, 'deal'] }, 'moves'],
  [{ offers: [1, 2] }, 'offers'],
  [{ payout: record.payout + 1 }, 'payout'],
])('a replay names what differs in record %#', (change, difference) => {
  expect(differenceIn({ ...record, ...change })).toBe(difference);
});
