import { expect, test } from 'vitest';
import { luckOf, storedPity } from '../../src/engine/game/luck.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { seededEntropy } from '../support/entropy.ts';

const bot = useBot();
const [FIVE, MISSED] = ['since:group:wishes:five-star', 'missed:group:wishes:five-star'];

const setPity = (player, pity) =>
  bot.game.act(player.actor, {
    kind: defineOperation('test-pity', 'none'),
    decide: () => ({ state: storedPity.write(pity), outcome: null }),
  });
const pityOf = async (player) => storedPity.read((await player.state()).state);
const open = (player, box, count = 1) => player.run('open', { box, count, instant: true });

test('/odds gives base, long-run and next-draw chances, the cost of a top drop and the counters', async () => {
  const ana = await bot.player(example('banner'));
  await setPity(ana, { [FIVE]: 74, [MISSED]: 1 });
  const { text, isPublic } = await ana.run('odds', { box: 'comet wish' });
  expect(isPublic).toBe(false);
  for (const part of [
    '5★ 0.6%\n-# 1.605% with pity · your next draw 12.6%',
    'one 5★ takes 62.3 draws and costs 9,968 Gems',
    '74 draws without one · guaranteed within 16',
    'your next 5★ is sure to be featured',
    'Comet ⭐ 0.3%\n-# 1.07% in the long run',
  ]) {
    expect(text).toContain(part);
  }
});

test('pity and the guarantee carry over to the next banner of a group, and the old box still opens', async () => {
  const ana = await bot.player(example('banner'));
  await ana.give({ wish: 3 });
  await setPity(ana, { [FIVE]: 88, [MISSED]: 1 });
  await ana.server.reseed(
    example('banner', ({ boxes: [wish] }) => {
      Object.assign(wish, {
        id: 'moon-wish',
        name: 'Moon Wish',
        featured: { ...wish.featured, items: ['moon'], chance: 0 },
      });
      // Lower than the player's counter.
      wish.pity[0] = { rarity: 'five-star', hard: 80, group: 'wishes' };
    }),
  );
  await ana.give({ 'moon-wish': 1 });
  await open(ana, 'moon-wish');
  expect([(await ana.holdings()).moon, await pityOf(ana)]).toEqual([1, {}]);

  await open(ana, 'wish', 3);
  const retired = await ana.run('odds', { box: 'wish' });
  expect(retired.text).toMatch(/no longer sold.*1\.605% with pity.*3 draws without one.*shared with Moon Wish/s);
  expect(retired.buttons).not.toContain('See in shop');
});

test('a box outside a group keeps counters of its own', async () => {
  const ana = await bot.player(example('banner'));
  await ana.give({ recruit: 2 });
  await setPity(ana, { [FIVE]: 89 });
  await open(ana, 'recruit', 2);
  expect(await pityOf(ana)).toEqual({ [FIVE]: 89, 'since:box:recruit:five-star': 2 });
});

test('a banner is sold only between its dates, and an owned box opens afterwards', async () => {
  const dates = { from: '2027-03-11T00:00:00Z', until: '2027-03-12T00:00:00Z' };
  const ana = await bot.player(example('banner', ({ boxes }) => Object.assign(boxes[0], dates)));
  const buyOne = async () => (await ana.buy({ wish: 1 })) && (await ana.holdings()).wish;
  expect([await buyOne(), (await ana.run('odds', { box: 'wish' })).text]).toEqual([
    undefined,
    expect.stringContaining('On sale from'),
  ]);
  bot.now = new Date(dates.from);
  expect(await buyOne()).toBe(1);
  bot.now = new Date(dates.until);
  expect(await buyOne()).toBe(1);
  await open(ana, 'wish');
  expect(await ana.itemCount()).toBe(1);
});

test('opening boxes at once gives exactly what opening them one by one does', async () => {
  const outcomes = [];
  for (const counts of [[12], Array(12).fill(1)]) {
    bot.entropy = seededEntropy('the same secret');
    const ana = await bot.player(example('banner', ({ boxes }) => Object.assign(boxes[0], { draws: 17 })));
    await ana.give({ wish: 12 });
    for (const count of counts) await open(ana, 'wish', count);
    outcomes.push([await ana.holdings(), await pityOf(ana), luckOf(await ana.state())]);
  }
  expect(outcomes[0][0].comet).toBeGreaterThan(0);
  expect(outcomes[1]).toEqual(outcomes[0]);
});

test('10,000 boxes with pity are one commit, answered within 3 s', async () => {
  const ana = await bot.player(example('banner'));
  await ana.give({ wish: 10_000 });
  const [{ version }, began] = [await ana.state(), performance.now()];
  await open(ana, 'wish', 10_000);
  expect(performance.now() - began).toBeLessThan(3_000);
  expect([(await ana.state()).version, await ana.itemCount()]).toEqual([version + 1, 10_000]);
});

test('thresholds show their real shares, and listed prizes their amounts', async () => {
  const boxes = [
    { id: 'rolled', thresholds: { 'tin-ring': 80, 'storm-cloak': 15, 'third-eye': 5 }, allowEmpty: true },
    {
      id: 'listed',
      prizes: [
        { id: 'cash', amount: 2.5, weight: 999_999_999 },
        { id: 'third-eye', weight: 1 },
      ],
    },
  ];
  const ana = await bot.player(example('three-boxes', (data) => Object.assign(data, { boxes })));
  expect((await ana.run('odds', { box: 'rolled' })).text).toMatch(/Epic 5%.*Rare 10%.*Common 65%.*Nothing 20%/s);
  expect((await ana.run('odds', { box: 'listed' })).text).toMatch(
    /Third Eye takes 1,000,000,000 draws.*Third Eye 0\.0000001%.*\$2\.50 99\.9999999%/s,
  );
});

test('with 20 rarities and the longest names, every chance is on some page and nothing is cut', async () => {
  const long = (index) => `${'*'.repeat(76)}${index}`;
  const rarities = Array.from({ length: 20 }, (_, index) => ({ id: `r${index}`, name: long(index) }));
  const items = Array.from({ length: 40 }, (_, index) => ({
    id: `i${index}`,
    name: long(100 + index),
    rarity: `r${index % 20}`,
  }));
  const box = {
    id: 'b'.repeat(64),
    name: long(999),
    odds: Object.fromEntries(rarities.map(({ id }) => [id, 1])),
    pity: [{ rarity: 'r19', hard: 30, softFrom: 3, softStep: 1 }],
    featured: { items: items.slice(0, 20).map(({ id }) => id), chance: 50, guaranteeAfterMiss: true },
  };
  const ana = await bot.player({
    format: 1,
    name: 'Long',
    currencies: [{ id: 'cash' }],
    rarities,
    items,
    boxes: [box],
  });
  let page = await ana.run('odds', { box: box.id });
  let all = page.text;
  while (!page.button('Next').disabled) {
    page = await page.press('Next');
    all += page.text;
  }
  expect(all).not.toContain('…');
  for (const { name } of rarities) expect(all).toContain(`${name} 5%\n`);
  for (const { name } of items) expect(all.replaceAll(' ⭐', '')).toContain(`${name} 2.5%\n`);
});

test('odds are one click from every place where a box can be bought', async () => {
  const ana = await (await bot.server()).join();
  await ana.give({ eclipse: 1 });
  const places = [
    ['Eclipse Wish', await (await ana.run('shop', { tab: 'Boxes' })).pick('Eclipse Wish')],
    ['The Raven', await (await ana.run('shop')).press('The Raven')],
    ['Eclipse Wish', await ana.run('buy', { item: 'eclipse' })],
    ['Eclipse Wish', await (await ana.run('inventory')).pick(/Eclipse Wish/)],
    ['Standard Pool', await (await ana.run('shop', { tab: 'Gambling' })).pick('Standard Pool')],
    ['Standard Pool', await open(ana, 'standard')],
  ];
  for (const [name, place] of places) {
    const odds = await place.press('Odds');
    expect([odds.text.includes(`${name} · Odds`), odds.isPublic, odds.message.id === place.message.id]).toEqual([
      true,
      false,
      false,
    ]);
  }
});

test('the odds by rarity add up to 100% when some prizes have no rarity', async () => {
  const ana = await bot.player(example('adventurer'));
  expect((await ana.run('odds', { box: 'premium' })).text).toMatch(/Rare 35%\n.*Common 50%\nPrizes with no rarity 15%/);
});

test("a pool's panel in the shop gives each prize a line", async () => {
  const ana = await bot.player(example('adventurer'));
  const panel = await (await ana.run('shop', { tab: 'gambling' })).pick('Standard Pool');
  expect(panel.text.split('\n')).toEqual(expect.arrayContaining(['10 Gold 50%', '⚪ Iron Sword 10%', 'Satchel 5%']));
});
