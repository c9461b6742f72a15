import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogOf, example, examplePath, read } from '../support/catalogs.ts';

const textOf = (name) => readFileSync(examplePath(name), 'utf8');

test.each(['three-boxes', 'adventurer', 'banner', 'card-game', 'deals', 'built-in'])('%s is valid', (name) => {
  expect(read(textOf(name)).errors).toBeUndefined();
});

test('the built-in catalog has the three boxes, and at least 60 items with their own names', () => {
  const { items, boxes } = example('built-in');
  expect(boxes.slice(0, 3)).toMatchObject(example('three-boxes').boxes);
  expect(new Set(items.map((item) => item.name)).size).toBeGreaterThanOrEqual(60);
});

test('amounts are exact, and resale is 60% of the first price unless the item says otherwise', () => {
  expect(catalogOf(textOf('three-boxes')).get('three-eyed-raven').prices[0].cost.toJSON()).toEqual([['cash', 799]]);
  const adventurer = catalogOf(textOf('adventurer'));
  expect(['sword', 'potion'].map((id) => adventurer.get(id).sell.get('gold'))).toEqual([60, 15]);
});

test('a name or id that looks like a number stays as written', () => {
  expect(catalogOf(textOf('three-boxes').replace('tin-ring, name: Tin Ring', '007, name: 1.50')).get('007').name).toBe(
    '1.50',
  );
});

test.each([
  [
    'rarity: epic, sell',
    'rarity: rare, sell',
    "boxes.geegee.odds.epic: gives weight to rarity 'epic', which has no items",
  ],
  [
    'rarity: rare, sell',
    'rarity: rar, sell',
    "line 17: items.storm-cloak.rarity: rarity 'rar' is unknown; did you mean 'rare'?",
  ],
  ['draws: 3', 'drawz: 3', "line 24: boxes.geegee.drawz: key 'drawz' is unknown; did you mean 'draws'?"],
  ['cash: 7.99', 'cash: 7.999', "7.999 has more decimals than the 2 that 'cash' has"],
  ['cash: 7.99', 'cash: -7.99', 'boxes.three-eyed-raven.price'],
  ['daily: { cash', 'daily: { cahs', "did you mean 'cash'?"],
  ['id: bent-quill', 'id: raven', "'raven' is already used in items"],
  ['id: bent-quill', 'id: Bent Quill', 'lower-case letters, digits and hyphens'],
  ['draws: 3', 'draws: 101', 'from 1 to 100'],
  ['format: 1', 'format: 2', 'the only format that this release reads'],
  ['name: Raven Runner\n', '', 'name: is missing'],
  ['    odds: { common: 80, rare: 15, epic: 5 }\n', '', "needs exactly one of 'odds'"],
  ['odds: { common: 80, rare: 15, epic: 5 }', 'odds: { common: 0 }', 'needs a weight above 0'],
  ['odds: { common: 80, rare: 15, epic: 5 }', 'thresholds: { tin-ring: 80 }', 'drops nothing on 20% of draws'],
  ['odds: { common: 80, rare: 15, epic: 5 }', 'prizes: [{ id: geegee }]', 'contains itself: geegee → geegee'],
  ['start: { cash: 50 }', 'start: { cash: 50', 'line 13'],
])('with “%s” changed to “%s”, the error says: %s', (from, to, message) => {
  expect(read(textOf('three-boxes').replace(from, to)).errors.join('\n')).toContain(message);
});

test('boxes nest five deep and no deeper', () => {
  const nested = (depth) =>
    example('three-boxes', (data) => {
      data.boxes = Array.from({ length: depth }, (_, n) => ({
        id: `b${n}`,
        prizes: [{ id: n === 0 ? 'tin-ring' : `b${n - 1}` }],
      }));
    });
  expect(read(nested(5)).errors).toBeUndefined();
  expect(read(nested(6)).errors).toEqual([expect.stringContaining('limit of 5 deep')]);
});
