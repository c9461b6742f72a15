import { expect, test } from 'vitest';
import { adminShop } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { upload } from '../support/files.ts';
import { moths } from '../support/moths.ts';

const bot = useBot();

test('spares sell for what their rarity says, and /craft spends that at once', async () => {
  const { ana, boss, undo, referenceTo } = await adminShop(bot, moths());
  await ana.give({ luna: 5 });
  await ana.run('sell', { item: 'luna', quantity: 4 });
  const offered = await ana.suggest('craft', 'item', '');
  expect(offered.map(({ name }) => name)).toEqual([
    'Tiger · 40 Dust · new to you',
    'Brimstone · 40 Dust · new to you',
    expect.stringMatching(/^Luna · 100 Dust · .*1/),
  ]);
  expect((await ana.run('craft', { item: 'tiger', quantity: 3 })).text).toContain('40 Dust');
  expect((await ana.run('craft', { item: 'tiger', quantity: 2 })).text).toContain('You crafted 2 × Tiger for 80 Dust');
  expect(await ana.holdings()).toEqual({ cash: 1000, luna: 1, tiger: 2 });
  expect((await boss.run('admin stats')).text).toContain('Crafting: 80 Dust');
  await undo(await referenceTo('Crafted'));
  expect(await ana.holdings()).toEqual({ cash: 1000, luna: 1, dust: 80 });
});

test('what is forbidden, never drops, is retired or has no slot is not crafted', async () => {
  const ana = await bot.player(moths());
  await ana.give({ dust: 500, tiger: 1 });
  await ana.server.reseed(moths((data) => Object.assign(data, { slots: 1, items: data.items.toSpliced(1, 1) })));
  for (const item of ['atlas', 'badge', 'lamp'])
    expect((await ana.run('craft', { item })).text).toContain('cannot be crafted');
  expect((await ana.run('craft', { item: 'brimstone' })).text).toContain('has left the shop');
  expect((await ana.run('craft', { item: 'luna' })).text).toContain('slots');
  expect(await ana.holdings()).toEqual({ cash: 1000, dust: 500, tiger: 1 });
});

test('a retired item still sells for what its rarity paid, even in items', async () => {
  const ana = await bot.player(moths((data) => Object.assign(data.rarities[0], { sell: { badge: 1 } })));
  await ana.give({ tiger: 1 });
  await ana.server.reseed(moths((data) => data.items.shift()));
  await ana.run('sell', { item: 'tiger' });
  expect(await ana.holdings()).toEqual({ cash: 1000, badge: 1 });
});

test('the buttons of a card and of the album craft once, at the cost that they showed', async () => {
  const ana = await bot.player(moths());
  await ana.give({ dust: 500 });
  const card = await ana.run('card', { item: 'tiger' });
  await Promise.all([1, 2, 3].map(() => card.press('Craft · 40 Dust')));
  const offer = await (await ana.run('collection', { set: 'garden' })).pick('Luna');
  expect([offer.isPublic, await ana.holdings()]).toEqual([false, { cash: 1000, dust: 460, tiger: 1 }]);

  await ana.server.reseed(moths((data) => Object.assign(data.rarities[1], { craft: { dust: 150 } })));
  const again = await offer.press('Craft · 100 Dust');
  expect(again.text).toContain('nothing was crafted');
  await again.press('Craft · 150 Dust');
  expect(await ana.holdings()).toEqual({ cash: 1000, dust: 310, tiger: 1, luna: 1 });
});

test('a key to a box counts against a cap when it is crafted, and only then', async () => {
  const ana = await bot.player(
    moths((data) => {
      data.items.push({ id: 'key', rarity: 'common', weight: 0, craft: { dust: 60 } });
      data.boxes.push({ id: 'vault', price: { key: 1 }, payToOpen: true, odds: { common: 1 } });
    }),
  );
  await ana.give({ dust: 500 });
  await (await ana.run('limits spend', { currency: 'dust', amount: '60' })).press('Confirm');
  for (const item of ['key', 'key', 'luna']) await ana.run('craft', { item });
  expect(await ana.holdings()).toEqual({ cash: 1000, dust: 340, key: 1, luna: 1 });
  expect((await ana.run('open', { box: 'vault', instant: true })).isPublic).toBe(true);
});

test('a preview names changes to sets and crafting, and warns where crafting gets round a stock', async () => {
  const { boss } = await adminShop(bot, moths());
  const next = moths((data) => {
    Object.assign(data.rarities[0], { sell: { dust: 6 }, craft: { dust: 50 } });
    Object.assign(data.items[2], { price: { cash: 1 }, stock: 5, tags: ['garden', 'night'] });
    data.items[3].craft = { dust: 900 };
    data.sets[0].reward = { cash: 7 };
    data.sets.push({ id: 'night', reward: { lamp: 2 }, consume: true });
  });
  const { text } = await boss.run('admin reseed', { file: upload('shop.json', next) });
  expect(text).toContain('Common (rarity): sell 5 Dust → 6 Dust; craft 40 Dust → 50 Dust');
  expect(text).toMatch(/Atlas \(item\): craft .* → 900 Dust/);
  expect(text).toContain('Garden Moths (set): reward Society Badge + $5.00 → $7.00');
  expect(text).toContain('night (set): 1 item, pays 2 × Lamp, takes the items');
  expect(text).toContain('Crafting ignores the stock, limit, dates and role under which Luna is sold');
});

test('a player with nothing to sell is told where crafting money comes from', async () => {
  const ana = await bot.player(moths());
  expect((await ana.run('craft', { item: 'luna' })).text).toContain('/sell your spares');
});
