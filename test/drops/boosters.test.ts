import fc from 'fast-check';
import { expect, test } from 'vitest';
import { longRunOddsOf, raritiesOf, raritiesPerBox, recipeOf } from '../../src/catalog/box-odds.ts';
import { expectedResale } from '../../src/catalog/economy/resale.ts';
import { pityStateOf } from '../../src/engine/game/luck.ts';
import { commitmentOf } from '../../src/kernel/random/commitment.ts';
import { fastStream } from '../../src/kernel/random/fast-stream.ts';
import { writeHeld } from '../../src/rules/drops/held.ts';
import { drawLot } from '../../src/rules/drops/lot.ts';
import { Simulation } from '../../src/rules/drops/simulation.ts';
import { writeRecipe } from '../../src/rules/proofs/tables.ts';
import { catalogOf, crowded, example, read } from '../support/catalogs.ts';
import { booster } from '../support/generated-boxes.ts';
import { replayByThePage } from '../support/page-verifier.ts';
import { differenceIn } from '../support/proofs.ts';

const FIRST = { secret: '5'.repeat(64), seed: 'seed', counter: 0 };
const changed = (change) => example('boosters', (data) => change(data.boxes[0], data));
const boxOf = (data) => catalogOf(data).current.boxes[0];

test('a pack holds the mythics that were worked out by hand, and only items with one of its tags', () => {
  const box = boxOf(example('boosters'));
  const { expected, atLeastOne } = raritiesPerBox(box).get('mythic');
  expect([expected.toFixed(6), atLeastOne.toFixed(6)]).toEqual(['0.147714', '0.143714']);
  expect(raritiesPerBox(box).get('common').atLeastOne).toBeCloseTo(0.999, 12);
  expect(box.chanceOf('ladder')).toBeCloseTo(0.999 * (1 - 0.5 ** 3 * (1 - 0.125)), 12);
  expect(box.chanceOf('late-frost')).toBeUndefined();
});

test("a slot's tags apply beside the box's", () => {
  const box = boxOf(changed(({ contents }) => Object.assign(contents[2], { anyTags: ['spring', 'autumn'] })));
  const ids = box.slots[2].table().tiers.flatMap(({ prizes }) => prizes.map(({ id }) => id));
  expect(ids).toEqual(['grafter', 'first-blossom']);
});

test('each slot has its own counters, which another slot before it does not move', () => {
  const box = boxOf(
    changed(({ contents }) => contents.unshift({ odds: { rare: 1 } }) && contents.push(contents.at(-1))),
  );
  expect(box.slots.flatMap(({ pity }) => pity.map(({ counter }) => counter))).toEqual([
    'since:box:spring-booster:mythic',
    'since:box:spring-booster:mythic:2',
  ]);
});

test('a special box moves no counter, and luck is measured against the chance of one', () => {
  const counters = new Map([['since:box:spring-booster:mythic', 7]]);
  const always = recipeOf(boxOf(changed(({ special }) => Object.assign(special, { chance: 100 }))));
  expect(drawLot({ recipe: always, count: 2 }, FIRST, counters)).toMatchObject({
    drops: [['first-blossom', 10]],
    specials: [0, 1],
  });
  expect([...counters.values()]).toEqual([7]);

  const half = recipeOf(boxOf(changed(({ special }) => Object.assign(special, { chance: 50 }))));
  const { specials, expected } = drawLot({ recipe: half, count: 10 }, FIRST, new Map());
  expect([0, 10]).not.toContain(specials.length);
  expect(expected.get('mythic')).toBeCloseTo(10 * (0.5 / 7 + 0.5 * 5), 10);
});

test('new items come first, each once, in a pool of thousands', () => {
  const data = crowded({ items: 3_000, boxes: 1 });
  Object.assign(data.boxes[0], { newFirst: true, draws: 100 });
  const hasHeld = (id) => Number(id.slice(5)) % 3 === 0;
  const { drops } = drawLot({ recipe: recipeOf(boxOf(data)), count: 20, hasHeld }, FIRST, new Map());
  expect([drops.length, drops.filter(([id]) => hasHeld(id))]).toEqual([2_000, []]);
});

test('any booster drops at its exact odds', () => {
  const agrees = ({ catalog, box }) => {
    const rarities = raritiesOf(catalog, box).map(({ id }) => id);
    const simulation = new Simulation(recipeOf(box), rarities, fastStream('boosters'));
    simulation.run(5_000);
    const { draws, rarities: seen, boxesWith } = simulation.observed;
    for (const [id, chance] of longRunOddsOf(box, 'outline').rarities)
      expect(Math.abs(seen.get(id) / draws - chance)).toBeLessThan(0.03);
    if (box.slots.some(({ pity }) => pity.length > 0)) return;
    for (const [id, { atLeastOne }] of raritiesPerBox(box))
      expect(Math.abs(boxesWith.get(id) / 5_000 - atLeastOne)).toBeLessThan(0.03);
  };
  fc.assert(fc.property(booster, agrees), { seed: 4, numRuns: 15 });
});

test("any booster's draws are those that the fairness page describes", () => {
  const agrees = ({ box }) => {
    const [recipe, counters, source] = [recipeOf(box), new Map(), { box: 'box', catalogVersion: 1 }];
    const hasHeld = (id) => id.endsWith('b');
    const { drops, blanks, specials, each } = drawLot({ recipe, count: 6, hasHeld, itemised: true }, FIRST, counters);
    const found = {
      results: Object.fromEntries(drops),
      blanks,
      specials: specials.length,
      held: writeHeld(recipe, hasHeld),
    };
    const proof = {
      ...{ format: 2, guild: '1', user: '2', part: 1, parts: 1, deals: [] },
      secret: FIRST.secret,
      commitment: commitmentOf(FIRST.secret),
      start: { counter: 0, pity: {} },
      end: { counter: 6, pity: pityStateOf(counters) },
      tables: [writeRecipe(source, recipe)],
      openings: [{ number: 1, at: '', ...source, count: 6, seed: FIRST.seed, counter: 0, pity: {}, ...found }],
    };
    expect(differenceIn(proof)).toBeUndefined();
    expect(replayByThePage(proof)).toEqual(each.map((inBox) => inBox.map(([id]) => id)));
  };
  fc.assert(fc.property(booster, agrees), { seed: 4, numRuns: 40 });
});

test('the profit check counts the bonus and the special, to the unit', () => {
  const paying = (sell, coins) =>
    changed((box, { items }) => {
      items.find(({ id }) => id === 'first-blossom').sell = { coins: sell };
      box.bonus = { coins };
      delete box.contents[2].pity;
    });
  const resale = expectedResale(catalogOf(paying(100, 5)).current).get('spring-booster');
  expect(resale.get('coins')).toBeCloseTo(5 + 14.7714, 3);
  // 644 would lose money without the special.
  expect(read(paying(643, 5)).errors).toBeUndefined();
  expect(read(paying(644, 5)).errors).toEqual([expect.stringContaining('money without end')]);
  expect(read(paying(0, 101)).errors).toEqual([expect.stringContaining('money without end')]);
});

const pity = [{ rarity: 'mythic', hard: 9, group: 'packs' }];

test.each([
  ["needs exactly one of 'odds', 'prizes', 'thresholds' and 'contents'", { odds: { common: 1 } }],
  ["draws: belongs in a slot, as the box has 'contents'", { draws: 5 }],
  ['pity: belongs in a slot', { pity }],
  ['contents: needs at least 1', { contents: [] }],
  ["special: needs the box to have 'contents'", { contents: undefined, odds: { common: 1 } }],
  ["needs exactly one of 'odds' and 'prizes'", { contents: [{ draws: 2 }, { odds: { common: 1 } }] }],
  ["tags: needs the slot to have 'odds'", { contents: [{ prizes: [{ id: 'coins' }], tags: ['spring'] }] }],
  [
    'has 101 draws in all, past the limit of 100',
    { contents: [{ draws: 100, odds: { rare: 1 } }, { odds: { rare: 1 } }] },
  ],
  ['no items tagged autumn and spring or shared', { contents: [{ tags: ['autumn'], odds: { mythic: 1 } }] }],
  [
    'has no pity and moves no counter',
    { special: { chance: 1, name: 'Gold', contents: [{ odds: { mythic: 1 }, pity }] } },
  ],
  ["shares the group 'packs' with another slot", { contents: Array(2).fill({ odds: { rare: 1 }, pity }) }],
  ['bonus: contains itself', { bonus: { 'spring-booster': 1 } }],
  ['contents: contains itself', { contents: [{ prizes: [{ id: 'spring-booster' }] }] }],
  ["id 'pionts' is unknown; did you mean 'points'?", { bonus: { pionts: 1 } }],
  [
    "newFirst: needs the box to have 'odds'",
    { contents: undefined, special: undefined, anyTags: undefined, prizes: [{ id: 'wasp' }] },
  ],
])('%s', (error, keys) => {
  expect(read(changed((box) => Object.assign(box, keys))).errors).toEqual([expect.stringContaining(error)]);
});

test('slots that list too many prizes between them are refused', () => {
  const data = crowded({ items: 2_001, boxes: 0 });
  data.boxes.push({ id: 'wide', contents: Array(100).fill({ odds: { common: 1 } }) });
  expect(read(data).errors).toEqual([expect.stringContaining('limit of 200,000 prizes')]);
});
