import { expect, test } from 'vitest';
import { checkProfit } from '../../src/catalog/economy/profit.ts';
import { baseOdds } from '../../src/rules/drops/odds.ts';
import { useBot } from '../support/bot.ts';
import { catalogOf, example } from '../support/catalogs.ts';

const bot = useBot();
const catalog = catalogOf(example('built-in'));

const prizesOf = (box) => baseOdds(catalog.get(box).slots[0].table()).prizes;
const shareOf = (box, tag) =>
  prizesOf(box).reduce((sum, { id, chance }) => sum + (catalog.get(id).tags.includes(tag) ? chance : 0), 0);
const pricesOf = (id) => catalog.get(id).prices.map(({ cost }) => catalog.written(cost));

test('every tab of the shop, and the credit store, is stocked on first run', async () => {
  const ana = (await bot.server()).join();
  const shop = await ana.run('shop');
  for (const tab of ['Items', 'Upgrades', 'Pets', 'Gambling']) {
    expect((await shop.press(tab)).choices.length).toBeGreaterThan(1);
  }
  expect((await shop.press('Gambling')).choices).toEqual(expect.arrayContaining(['Standard Pool', 'Premium Pool']));
  expect((await ana.run('topup')).choices).toContain('Pouch of Credits');
});

test('one box holds only cosmetics, for 300 credits; another mostly cards, for 175 credits or 100 gold', () => {
  expect(pricesOf('cosmetic-box')).toEqual([{ credits: '300' }]);
  expect(shareOf('cosmetic-box', 'cosmetic')).toBeCloseTo(1, 12);
  expect(pricesOf('card-box')).toEqual([{ credits: '175' }, { gold: '100' }]);
  expect(shareOf('card-box', 'card')).toBeGreaterThan(0.9);
  expect(shareOf('card-box', 'cosmetic')).toBeGreaterThan(0);
});

test('the first three boxes hold the 62 street finds, which fit in the starting slots with room to spare', () => {
  for (const box of ['geegee', 'raven', 'three-eyed-raven']) expect(prizesOf(box)).toHaveLength(62);
  expect(catalog.current.slots).toBeGreaterThan(62 + 15);
});

test('every item can be bought or won', () => {
  const won = new Set(catalog.current.boxes.flatMap((box) => prizesOf(box.id).map(({ id }) => id)));
  expect(catalog.current.items.filter(({ id, prices }) => prices.length === 0 && !won.has(id))).toEqual([]);
});

test('no loop makes money, at any discount on offer', () => {
  const problems = [];
  checkProfit(catalog.current, (_path, message) => problems.push(message));
  expect(problems).toEqual([]);
});
