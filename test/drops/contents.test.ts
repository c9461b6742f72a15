import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_BUILT_PRIZES } from '../../src/catalog/compile/built-tables.ts';
import { withoutPause } from '../../src/kernel/steps.ts';
import { longRunSharesInSteps } from '../../src/rules/drops/long-run.ts';
import { baseOdds, chancesById, longRunOdds } from '../../src/rules/drops/odds.ts';
import { catalogOf, crowded } from '../support/catalogs.ts';
import { anyBox } from '../support/generated-boxes.ts';

test('what a box says without its table is what its table says', () => {
  const agrees = ({ catalog, box }) => {
    const chances = chancesById(baseOdds(box.slots[0].table()));
    for (const { id } of catalog.things) expect(box.chanceOf(id)).toBe(chances.get(id));
    expect(baseOdds(box.slots[0].outline()).nothing).toBe(baseOdds(box.slots[0].table()).nothing);
    expect(longRunOdds(box.slots[0].outline()).rarities).toEqual(longRunOdds(box.slots[0].table()).rarities);
  };
  fc.assert(fc.property(anyBox, agrees), { seed: 4, numRuns: 60 });
});

test('a table lists the items that have all of its tags, and its featured ones, in the order written', () => {
  const data = crowded({ items: 7, boxes: 1 });
  const tags = [['a', 'b'], [], ['b', 'a', 'a'], ['a'], ['a', 'b'], ['b'], []];
  for (const [index, item] of data.items.entries()) item.tags = tags[index];
  Object.assign(data.boxes[0], { tags: ['a', 'b'], featured: { items: ['item-6', 'item-2', 'item-1'], chance: 50 } });
  const [{ prizes, featured }] = catalogOf(data).get('box-0').slots[0].table().tiers;
  expect(prizes.map(({ id }) => id)).toEqual(['item-0', 'item-1', 'item-2', 'item-4', 'item-6']);
  expect(featured.ids).toEqual(['item-1', 'item-2', 'item-6']);
});

test('only the latest tables are kept, and one that gave way is built again the same', () => {
  const [first, ...others] = catalogOf(crowded({ items: MOST_BUILT_PRIZES / 400, boxes: 401 })).current.boxes;
  const table = first.slots[0].table();
  expect(first.slots[0].table()).toBe(table);
  for (const box of others) box.slots[0].table();
  expect(first.slots[0].table()).not.toBe(table);
  expect(first.slots[0].table()).toEqual(table);
});

test('the odds with pity are worked out in steps, once', () => {
  const pity = [
    { rarity: 'c', counter: 'c', hard: 1_000 },
    { rarity: 'b', counter: 'b', hard: 100 },
  ];
  const tiers = Object.entries({ a: 100_000n, b: 10n, c: 1n }).map(([rarity, weight]) => ({
    rarity,
    weight,
    prizes: [],
  }));
  const table = { tiers, pity };
  expect([...longRunSharesInSteps(table)]).toHaveLength(10);
  expect([...longRunSharesInSteps(table)]).toHaveLength(0);
  expect(1 / withoutPause(longRunSharesInSteps(table))[2]).toBeCloseTo((1 - (1 - 1 / 100_011) ** 1_000) * 100_011, 6);
});
