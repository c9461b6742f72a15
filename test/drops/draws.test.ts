import { createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { below, belowBig } from '../../src/kernel/random/integers.ts';
import { committedStream } from '../../src/kernel/random/stream.ts';
import { totalWeight } from '../../src/kernel/random/weighted.ts';
import { Drawing } from '../../src/rules/drops/draw.ts';
import { baseOdds } from '../../src/rules/drops/odds.ts';
import { catalogOf, example } from '../support/catalogs.ts';
import { chiSquare, chiSquareLimit, scripted } from '../support/statistics.ts';

const catalog = catalogOf(example('built-in'));

describe.each([
  ['geegee', { common: 80, rare: 15, epic: 5 }],
  ['raven', { common: 50, rare: 40, epic: 10 }],
  ['three-eyed-raven', { common: 30, rare: 50, epic: 20 }],
])('%s', (id, stated) => {
  const table = catalog.get(id).slots[0].table();
  const draw = (stream) => new Drawing(table, new Map()).draw(stream);
  const pool = catalog.current.items.filter((item) =>
    table.tiers.some((tier) => tier.prizes.some((prize) => prize.id === item.id)),
  );
  const ofRarity = (rarity) => pool.filter((item) => item.rarity.id === rarity).map((item) => item.id);

  test('the 100 possible rolls give each rarity its stated share', () => {
    expect(totalWeight(table.tiers.map((tier) => tier.weight))).toBe(100n);
    const counts = { common: 0, rare: 0, epic: 0 };
    for (let roll = 0; roll < 100; roll++) counts[catalog.get(draw(scripted(roll, 0)).id).rarity.id]++;
    expect(counts).toEqual(stated);
  });

  test("the second rolls give each of a rarity's items once", () => {
    for (const [rarity, firstRoll] of Object.entries({ common: 0, rare: stated.common, epic: 99 })) {
      const ids = ofRarity(rarity);
      expect(ids.map((_id, roll) => draw(scripted(firstRoll, roll)).id)).toEqual(ids);
    }
  });

  test('60,000 draws from the committed stream pass a chi-square test, and fail it against other odds', () => {
    const counts = new Map();
    for (let counter = 0; counter < 20_000; counter++) {
      const stream = committedStream({ secret: 'a'.repeat(64), seed: id, counter });
      for (let drawn = 0; drawn < 3; drawn++) {
        const drop = draw(stream);
        counts.set(drop.id, (counts.get(drop.id) ?? 0) + 1);
      }
    }
    const against = (odds) =>
      chiSquare(
        pool.map((item) => [counts.get(item.id) ?? 0, (600 * odds[item.rarity.id]) / ofRarity(item.rarity.id).length]),
      );
    expect(against(stated)).toBeLessThan(chiSquareLimit(pool.length));
    expect(against({ ...stated, common: stated.common - 2, epic: stated.epic + 2 })).toBeGreaterThan(
      chiSquareLimit(pool.length),
    );
  });
});

test('the stream is HMAC-SHA256 of "seed:counter:block", in big-endian words', () => {
  const stream = committedStream({ secret: 'secret', seed: 'seed', counter: 7 });
  const hex = Array.from({ length: 16 }, () => stream.word().toString(16).padStart(8, '0')).join('');
  expect(hex).toBe(
    [0, 1].map((block) => createHmac('sha256', 'secret').update(`seed:7:${block}`).digest('hex')).join(''),
  );
});

test('words that would bias a roll are passed over', () => {
  expect(below(scripted(4_294_967_199), 100)).toBe(99);
  expect(below(scripted(4_294_967_200, 5), 100)).toBe(5);
  expect(belowBig(scripted(4_294_967_200, 5), 100n)).toBe(5n);
  expect(belowBig(scripted(0xffffffff, 0xffffffff, 1, 2), 10n ** 19n)).toBe(2n ** 32n + 2n);
});

test('thresholds of 80, 15 and 5 give 65%, 10%, 5% and 20% nothing', () => {
  const thresholds = { 'tin-ring': 80, 'storm-cloak': 15, 'third-eye': 5 };
  const data = example('three-boxes', (each) =>
    Object.assign(each, { boxes: [{ id: 'box', thresholds, allowEmpty: true }] }),
  );
  const odds = baseOdds(catalogOf(data).get('box').slots[0].table());
  expect([Object.fromEntries(odds.rarities), odds.nothing]).toEqual([{ common: 0.65, rare: 0.1, epic: 0.05 }, 0.2]);
});
