import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

test('a newcomer goes from /shop to an opened box by clicking alone', async () => {
  const ana = (await bot.server()).join('Ana');
  const shop = await ana.run('shop');
  expect(shop.text).toContain('Welcome! You start with $50.00');

  const product = await shop.press('The Raven');
  const cart = await product.press('Add to cart');
  const receipt = await cart.press('Checkout');
  const opening = await receipt.press('Open all');

  expect([shop, product, cart, receipt, opening].map((reply) => reply.isPublic)).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
  expect(opening.text).toContain('Ana opened The Raven');
  expect(await ana.itemCount()).toBe(3);
  expect((await ana.holdings()).cash).toBe(4700);
});

test('2 GeeGees, 4 Ravens and 1 Three-Eyed Raven cost $22.99 and give 21 items', async () => {
  const ana = (await bot.server()).join('Ana');
  const receipt = await ana.buy({ geegee: 2, raven: 4, 'three-eyed-raven': 1 });
  expect(receipt.text).toContain('Thank you, Ana!');
  expect(receipt.text).toContain('2 × The GeeGee at $1.50 = $3.00');
  expect(receipt.text).toContain('4 × The Raven at $3.00 = $12.00');
  expect(receipt.text).toContain('1 × The Three-Eyed Raven at $7.99');
  expect(receipt.text).toContain('Total: $22.99');
  expect(await ana.holdings()).toEqual({ cash: 2701, geegee: 2, raven: 4, 'three-eyed-raven': 1 });

  const opening = await receipt.press('Open all');
  expect(opening.text).toContain('21 items');
  expect(opening.message.embeds[0].fields.map(({ value }) => value.split(' · ').length)).toEqual([3, 3, 3, 3, 3, 3, 3]);
  const { holdings, catalog } = await ana.state();
  for (const [id, count] of holdings.filter((held) => held !== 'cash')) {
    expect(opening.text.split(catalog.get(id).name)).toHaveLength(count + 1);
  }
  expect(await ana.itemCount()).toBe(21);
});

test("the menu shows each box's rarity, name, price and odds", async () => {
  const { text } = await (await bot.player()).run('shop', { tab: 'boxes' });
  expect(text).toMatch(/The GeeGee · \$1\.50\n⚪ Common.*\n.*Common 80% · 🔵 Rare 15% · 🟣 Epic 5%/);
  expect(text).toMatch(/The Raven · \$3\.00\n🔵 Rare.*\n.*Common 50% · 🔵 Rare 40% · 🟣 Epic 10%/);
  expect(text).toMatch(/The Three-Eyed Raven · \$7\.99\n🟣 Epic.*\n.*Common 30% · 🔵 Rare 50% · 🟣 Epic 20%/);
});

test('the starting kit is given once, even to ten first contacts at once', async () => {
  const ana = (await bot.server()).join();
  await Promise.all(Array.from({ length: 10 }, () => ana.run('balance')));
  expect((await ana.holdings()).cash).toBe(5000);
});

test('each server has its own catalog and balances', async () => {
  const here = (await bot.server(example('three-boxes'))).join('Ana');
  const there = (await bot.server(example('card-game'))).join('Ana', { id: here.id });
  await here.buy({ raven: 1 });
  expect(await here.holdings()).toEqual({ cash: 4700, raven: 1 });
  expect(await there.holdings()).toEqual({ cash: 2000, gold: 300 });
  expect((await there.run('buy', { item: 'raven' })).text).toContain('No thing for sale is called');
});

test('/help lists every command under some topic, and its buttons work', async () => {
  const help = await (await bot.server()).join('Ana', { managesServer: true }).run('help');
  let tour = '';
  for (const topic of help.choices) tour += (await help.pick(topic)).text;
  const unlisted = bot.discord.commands.map(({ path }) => path).filter((path) => !tour.includes(`</${path}:`));
  expect(unlisted).toEqual(['help']);
  expect((await (await help.pick('Getting more')).press('Balance')).text).toContain('$50.00');
});

test('/help leaves out what a shop has no use for, and shows a member no admin commands', async () => {
  const server = await bot.server({
    format: 1,
    name: 'Bare',
    currencies: [{ id: 'cash' }],
    rarities: [{ id: 'common' }],
  });
  await server.join('Boss', { managesServer: true }).run('admin settings', { trading: 'off' });
  const help = await server.join('Ana').run('help');
  let tour = '';
  for (const topic of help.choices) tour += (await help.pick(topic)).text;
  const listed = new Set([...tour.matchAll(/<\/(\w+)/g)].map(([, name]) => name));
  expect([...listed].join(' ')).toBe(
    'shop buy cart checkout inventory balance history redeem leaderboard limits privacy',
  );
});

test('/history lists what happened, newest first, and shows a receipt again', async () => {
  const ana = await bot.player();
  await (await ana.buy({ raven: 2 })).press('Open all');
  await ana.run('daily');
  const history = await ana.run('history');
  expect(history.text).toMatch(
    /Daily reward: \$10\.00.*Opened 2 × The Raven.*Paid \$6\.00 for 2 × The Raven.*Starting kit/s,
  );
  expect((await history.pick(/Paid/)).text).toContain('Total: $6.00');
});

test('/history pages', async () => {
  const ana = await bot.player();
  await ana.give({ geegee: 11 });
  for (let opened = 0; opened < 11; opened++) await ana.run('open', { box: 'geegee', instant: true });
  const older = await (await ana.run('history')).press('Older');
  expect(older.text.match(/Opened|Starting kit/g)).toEqual(['Opened', 'Starting kit']);
  expect(older.buttons).not.toContain('Older');
});
