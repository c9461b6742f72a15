import { expect, test } from 'vitest';
import { Drawing } from '../../src/rules/drops/draw.ts';
import { baseOdds, chancesById } from '../../src/rules/drops/odds.ts';
import { catalogOf, example, read } from '../support/catalogs.ts';
import { scripted } from '../support/statistics.ts';

const withWish = (change) => example('banner', ({ boxes: [wish] }) => Object.assign(wish, change));
const withTwin = (change) => example('banner', ({ boxes }) => boxes.push({ ...boxes[0], id: 'twin', ...change }));
const rule = (terms) => ({ pity: [{ rarity: 'five-star', ...terms }] });
const featuring = (items, chance = 50) => ({ featured: { items, chance } });

test('after a top drop at draw 20 with `hard: 90`, the next guarantee is at draw 110', () => {
  const drawing = new Drawing(
    catalogOf(withWish({ ...rule({ hard: 90 }), featured: undefined }))
      .get('wish')
      .slots[0].table(),
    new Map(),
  );
  const draws = Array.from({ length: 200 }, (_, index) => index + 1);
  const hits = draws.filter((number) => drawing.draw(scripted(number === 20 ? 999 : 0, 0)).rarity === 'five-star');
  expect(hits).toEqual([20, 110, 200]);
});

test('a miss guarantees the featured item once', () => {
  const drawing = new Drawing(catalogOf(example('banner')).get('wish').slots[0].table(), new Map());
  const drops = [[999, 50], [0], [999], [999, 50], [999], [999, 49]].map(
    (words) => drawing.draw(scripted(...words)).id,
  );
  expect(drops).toEqual(['moon', 'pebble', 'comet', 'moon', 'comet', 'comet']);
});

test("a featured item drops without the box's tags, and so can belong to one banner", () => {
  const data = withWish({ tags: ['standard'] });
  for (const item of data.items) item.tags = item.id === 'comet' ? [] : ['standard'];
  data.boxes[1].tags = ['standard'];
  const chanceIn = (box) => chancesById(baseOdds(catalogOf(data).get(box).slots[0].table())).get('comet');
  expect([chanceIn('wish'), chanceIn('recruit')]).toEqual([0.003, undefined]);
});

test('boxes of a group may write the same odds differently, and feature other items', () => {
  const odds = { 'five-star': 6, 'four-star': 51, 'three-star': 943 };
  expect(read(withTwin({ odds, ...featuring(['moon']) })).errors).toBeUndefined();
});

test.each([
  ["needs 'hard', or 'softFrom' and 'softStep'", withWish(rule({}))],
  ["softFrom: needs a 'softStep' above 0", withWish(rule({ softFrom: 5 }))],
  ["softStep: needs a 'softFrom'", withWish(rule({ hard: 9, softStep: 5 }))],
  ["must not be later than 'hard'", withWish(rule({ hard: 9, softFrom: 10, softStep: 5 }))],
  ["did you mean 'five-star'", withWish(rule({ rarity: 'five-stars', hard: 9 }))],
  ["'five-star' already has a rule", withWish({ pity: [...rule({ hard: 9 }).pity, ...rule({ hard: 5 }).pity] })],
  ["gives pity to rarity 'four-star', which has no items", withWish({ odds: { 'five-star': 1 }, tags: ['x'] })],
  ["did you mean 'comet'", withWish(featuring(['comets']))],
  ["'gems' is of kind currency", withWish(featuring(['gems']))],
  ["must be 100, as no other 'five-star' item", withWish(featuring(['comet', 'moon']))],
  ["'comet' can never drop", withWish({ odds: { 'three-star': 1 }, pity: undefined })],
  ["twin.price: must be the same as in 'wish', which shares the pity group 'wishes'", withTwin({ price: { gems: 1 } })],
  ['twin.draws: must be the same', withTwin({ draws: 2 })],
  ['twin.odds: must be the same', withTwin({ odds: { 'three-star': 1, 'four-star': 1, 'five-star': 1 } })],
  ['twin.pity: must be the same', withTwin(rule({ hard: 90, group: 'wishes' }))],
  ['wish.pity: has too many combinations', withWish({ odds: { 'three-star': 1 }, ...rule({ hard: 1e9 }) })],
])('a banner is refused by name: %s', (message, data) => {
  expect(read(data).errors.join('\n')).toContain(message);
});

test('a catalog cannot ask for unbounded work by repeating a costly box', () => {
  const data = withWish({ odds: { 'three-star': 1 }, ...rule({ hard: 9e6 }) });
  data.boxes = Array.from({ length: 6 }, (_, index) => ({ ...data.boxes[0], id: `wish-${index}` }));
  expect(read(data).errors).toEqual([expect.stringMatching(/wish-5\.pity: .*50,000,000 for a catalog/)]);
});
