import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkProfit } from '../../src/catalog/economy/profit.ts';
import { Game } from '../../src/engine/game/game.ts';
import { paceOf } from '../../src/features/reseed/api.ts';
import { lazy } from '../../src/kernel/lazy.ts';
import { baseOdds } from '../../src/rules/drops/odds.ts';
import { useBot } from '../support/bot.ts';
import { catalogOf, documentOf, example } from '../support/catalogs.ts';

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
  for (const { reward } of catalog.current.sets) for (const id of reward.ids) won.add(id);
  expect(catalog.current.items.filter(({ id, prices }) => prices.length === 0 && !won.has(id))).toEqual([]);
});

test('no loop makes money, at any discount on offer', () => {
  const problems = [];
  checkProfit(catalog.current, (_path, message) => problems.push(message));
  expect(problems).toEqual([]);
});

test('a server that began with another built-in catalog keeps it', async () => {
  const [server, { db, clock, entropy }] = [await bot.server(), bot.game];
  const earlier = new Game({ db, clock, entropy, hooks: [], firstCatalog: documentOf(example('three-boxes')) });
  await earlier.publishFirstCatalog(server.id);
  const ana = server.join();
  await ana.run('daily');
  expect((await ana.state()).catalog.current).toMatchObject({ sets: [], boxes: { length: 3 } });
});

describe('a daily player', () => {
  const pace = lazy(() => paceOf(catalog, 60, new Date()));
  const shareOn = (day) => pace().collected[day - 1] / pace().collectable;
  const newDaysOf = (days) => new Set(pace().collected.slice(0, days)).size;

  test('has at most a fifth on day 1, 40% to 80% on day 30, and something new on 27 of those days', () => {
    expect(pace().isCutShort).toBe(false);
    expect(shareOn(1)).toBeLessThanOrEqual(0.2);
    expect(shareOn(30)).toBeGreaterThanOrEqual(0.4);
    expect(shareOn(30)).toBeLessThanOrEqual(0.8);
    expect(newDaysOf(30)).toBeGreaterThanOrEqual(27);
  });

  test("gets as far as the catalog's page says", () => {
    const page = readFileSync('docs/owners/built-in-catalog.md', 'utf8');
    const rowOf = (heading) => new RegExp(`^\\| ${heading} +\\|(.*)`, 'm').exec(page)[1].match(/\d+/g).map(Number);
    const days = rowOf('Day');
    expect(rowOf('Items')).toEqual(days.map((day) => pace().collected[day - 1]));
    expect(rowOf('Share')).toEqual(days.map((day) => Math.floor(100 * shareOn(day))));
    expect(page).toContain(`\`/collection\` counts ${pace().collectable} items`);
    expect(page).toContain(`something new on ${newDaysOf(60)} of those 60 days`);
  });
});
