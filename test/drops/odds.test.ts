import { expect, test } from 'vitest';
import { percent } from '../../src/messages/chances.ts';
import { ENGLISH } from '../../src/messages/locale.ts';
import { baseOdds, longRunOdds, nextOdds } from '../../src/rules/drops/odds.ts';
import { catalogOf, example } from '../support/catalogs.ts';

const byId = (odds) => Object.fromEntries(odds.prizes.map(({ id, chance }) => [id, chance]));
const wishWith = (change) =>
  catalogOf(example('banner', ({ boxes: [wish] }) => Object.assign(wish, change)))
    .get('wish')
    .slots[0].table();
const [FIVE, FOUR] = ['since:group:wishes:five-star', 'since:group:wishes:four-star'];

test("the example banners' long-run chances are those worked out in their comments", () => {
  const catalog = catalogOf(example('banner'));
  const [wish, recruit] = ['wish', 'recruit'].map((id) => longRunOdds(catalog.get(id).slots[0].table()));
  expect(100 * wish.rarities.get('five-star')).toBeCloseTo(1.605205, 6);
  expect(1 / wish.rarities.get('five-star')).toBeCloseTo(62.2973, 4);
  expect(100 * wish.rarities.get('four-star')).toBeCloseTo(11.74986, 5);
  expect(100 * byId(wish).comet).toBeCloseTo(1.070137, 6);
  expect(100 * recruit.rarities.get('five-star')).toBeCloseTo(2.890628, 6);
  expect(1 / recruit.rarities.get('five-star')).toBeCloseTo(34.5946, 4);
});

test("the example card box's chances are those in its comment", () => {
  const stated = { footman: 25, archer: 25, scout: 25, knight: 12.5, cape: 2.5, mage: 6, dragon: 3, crown: 1 };
  expect(byId(baseOdds(catalogOf(example('card-game')).get('card-box').slots[0].table()))).toEqual(
    Object.fromEntries(Object.entries(stated).map(([id, share]) => [id, expect.closeTo(share / 100, 14)])),
  );
});

test.each([
  [72, 0, [0.943, 0.051, 0.006]],
  [73, 0, [(0.943 * 0.934) / 0.994, (0.051 * 0.934) / 0.994, 0.066]],
  [73, 9, [0, 0.934, 0.066]],
  [89, 9, [0, 0, 1]],
  [500, 0, [0, 0, 1]],
])('after %i draws without a five-star and %i without a four-star', (five, four, chances) => {
  const { rarities } = nextOdds(wishWith({}), new Map(Object.entries({ [FIVE]: five, [FOUR]: four })));
  expect([...rarities.values()]).toEqual(chances.map((chance) => expect.closeTo(chance, 14)));
});

test.each([
  [
    'a guarantee too distant to matter',
    [
      { rarity: 'five-star', hard: 1e9 },
      { rarity: 'four-star', hard: 1e9 },
    ],
    0.006,
  ],
  ['a distant one', [{ rarity: 'five-star', hard: 2_000 }], 0.006 / (1 - 0.994 ** 2_000)],
  ['a guarantee on every draw', [{ rarity: 'five-star', hard: 1 }], 1],
  ['a very small soft step', [{ rarity: 'five-star', softFrom: 1, softStep: '0.000000000000000001' }], 0.006],
])('%s has exact long-run odds', (_name, pity, chance) => {
  expect(longRunOdds(wishWith({ pity })).rarities.get('five-star')).toBeCloseTo(chance, 13);
});

test('a rarity with no weight drops by pity alone', () => {
  const table = wishWith({ odds: { 'three-star': 1 }, pity: [{ rarity: 'five-star', hard: 50 }] });
  expect([baseOdds, longRunOdds].map((odds) => odds(table).rarities.get('five-star'))).toEqual([0, 0.02]);
});

test.each([
  [1e-9, '0.0000001%'],
  [0.01605205, '1.605%'],
  [0.9999999, '99.99999%'],
  [0, '0%'],
])('a chance of %d is shown as %s', (chance, shown) => {
  expect(ENGLISH.plain(percent(chance))).toBe(shown);
});
