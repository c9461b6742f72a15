import { expect, test } from 'vitest';
import { adminShop } from '../support/admin.ts';
import { openPool, packForm, setCap } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { curios, productPage } from '../support/curios.ts';
import { offerAt } from '../support/deal.ts';
import { differenceIn, proofIn } from '../support/proofs.ts';

const bot = useBot();

test('a cap on cash counts a top-up of what buys boxes', async () => {
  const ana = await bot.player(curios());
  await setCap(ana, '7');
  for (let times = 0; times < 2; times++) await (await packForm(ana, 'Pouch')).press('Accept');
  expect(await ana.holdings()).toEqual({ cash: 19_500, gold: 110 });
});

test.each([
  ['gives a box', { use: { give: { crate: 1 } } }, undefined],
  ['gives money that buys boxes', { use: { give: { gold: 20 } } }, undefined],
  ['sells for money that buys boxes', { sell: { gold: 20 } }, undefined],
  ['leads to no box', {}, 1],
])('a cap on cash, and an item that %s', async (_what, traits, bought) => {
  const shop = curios(({ items }) => items.push({ id: 'token', rarity: 'common', price: { cash: 10 }, ...traits }));
  const ana = await bot.player(shop);
  await setCap(ana, '7');
  await ana.buy({ token: 1 });
  expect((await ana.holdings()).token).toBe(bought);
});

test('a perk that a held one outdoes is warned of, on its page and in the cart', async () => {
  const ana = await bot.player(curios());
  const shown = async () => [(await productPage(ana, 'upgrades', 'Club Card')).text, (await ana.run('cart')).text];
  await ana.run('buy', { item: 'card' });
  for (const text of await shown()) expect(text).not.toContain('⚠️');
  await ana.give({ owl: 1 });
  for (const text of await shown()) expect(text).toContain('Owl already gives you at least this daily bonus');
});

test('"Open again" bears its price, and gives way to buying more when none is left', async () => {
  const ana = await bot.player(curios());
  expect((await openPool(ana, 2)).buttons).toContain('Open again · $16.00');
  await ana.give({ crate: 2 });
  const last = await (await ana.run('open', { box: 'crate' })).press('Open again');
  expect(last.controls.filter(({ label, disabled }) => /Open again/.test(label) && !disabled)).toEqual([]);
  await (await last.press('Buy more')).press(/^Buy and open/);
  expect((await ana.holdings()).ring).toBe(5);
});

test('a "Use" button acts once, however much later it is pressed again', async () => {
  const ana = await bot.player(curios());
  await ana.give({ voucher: 3 });
  const card = await (await ana.run('inventory')).pick('Voucher');
  await ana.run('daily');
  await card.press('Use');
  await ana.run('buy', { item: 'ring' });
  await card.press('Use');
  expect(await ana.holdings()).toMatchObject({ voucher: 2, crate: 1 });
});

test('/buy suggests only what can be bought', async () => {
  const ana = await bot.player(curios());
  const suggested = async () => (await ana.suggest('buy', 'item', '')).map(({ value }) => value).sort();
  expect(await suggested()).toEqual(['card', 'crate', 'medal', 'owl', 'pass', 'ring', 'salt', 'voucher']);
  await ana.buy({ owl: 1, card: 2, medal: 1 });
  expect(await suggested()).toEqual(['crate', 'pass', 'ring', 'salt', 'voucher']);
});

test('undone winnings leave the Best deal board, and the next best takes their place', async () => {
  const { ana, boss, undo, referenceTo } = await adminShop(
    bot,
    curios(({ deals }) => Object.assign(deals[1], { cases: [100, 200, 300, 400] })),
  );
  const board = async () => (await boss.run('leaderboard', { board: 'Best deal' })).text;
  await (await offerAt(ana, 'paid')).press('Deal');
  const before = await board();
  await (await offerAt(ana, 'free')).press('Deal');
  expect(await board()).not.toBe(before);
  await undo(await referenceTo('Free'));
  expect([await board(), before]).toEqual([before, expect.stringContaining('🥇 Ana')]);
});

test('a proof with a deal repeated, renumbered or moved is refused', async () => {
  const ana = await bot.player(curios());
  for (const table of ['paid', 'free']) await (await offerAt(ana, table)).press('Deal');
  const asked = await ana.run('fair reveal');
  const proof = proofIn(asked.message.attachments.length > 0 ? asked : await asked.press(/Reveal|Confirm/));
  expect(differenceIn(proof)).toBeUndefined();
  for (const alter of [
    ({ deals }) => deals.push(deals[1]),
    ({ deals }) => deals.push({ ...deals[0], game: 999 }),
    ({ deals }) => deals.reverse(),
  ])
    expect(differenceIn(proof, alter)).toContain('repeated or out of order');
});

test('a level that a later catalog has cut off is shown as the top one', async () => {
  const ana = await bot.player(curios());
  await ana.give({ card: 2 });
  await ana.server.reseed(curios(({ upgrades }) => upgrades[0].levels.pop()));
  for (const { text } of [
    await (await ana.run('inventory')).pick('Club Card'),
    await productPage(ana, 'upgrades', 'Club Card'),
  ]) {
    expect(text).toContain('Top level');
    expect(text).not.toContain('2 of 1');
  }
});

test.each([
  ['1 × Pearls', {}],
  ['1 Pearl\n', { singular: 'Pearl' }],
])('one of a currency with a plural name is %j, not "1 Pearls"', async (one, keys) => {
  const ana = await bot.player(curios(({ currencies }) => Object.assign(currencies[1], { name: 'Pearls', ...keys })));
  await ana.spend({ gold: 99 });
  const { text } = await ana.run('balance');
  expect(`${text}\n`).toContain(one);
});
