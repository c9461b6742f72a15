import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { markTold } from '../../src/features/market/api.ts';
import { erase } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { marketplace, marketShop, place, quote, travel, worth } from '../support/market.ts';
import { bazaar } from '../support/trade.ts';

const bot = useBot();

const UNTOUCHED = [{ cash: '50.00', ring: '3' }, {}];
const untradableRing = () => marketShop({ items: bazaar().items.map((item) => ({ ...item, tradable: false })) });
const pause = async (player) => (await player.run('limits pause', { days: 3 })).press('Confirm');

test('the best price fills first, then the oldest, at the price of the order that waited', async () => {
  const { ana, ben, cy } = await marketplace(bot);
  await place(ana, 'sell', '3.99', 2);
  await place(ben, 'sell', '3.99', 2);
  await place(ben, 'sell', '2.50');
  expect(await worth(ben)).toEqual([{ cash: '50.00' }, { ring: '3' }]);

  const shown = await quote(cy, 'buy', '$4', 4);
  expect(shown.text).toMatch(/get 4 × Ring now, for \$14\.47.*fee of 5%/s);
  expect(await worth(cy)).toEqual([{ cash: '50.00' }, {}]);
  expect((await shown.press('Confirm')).text).toMatch(/bought 4 × Ring on the market for \$14\.47.*\$1\.53 less/s);
  expect(await Promise.all([ana, ben, cy].map(worth))).toEqual([
    [{ cash: '57.59', ring: '1' }, {}],
    [{ cash: '56.18' }, { ring: '1' }],
    [{ cash: '35.53', ring: '4' }, {}],
  ]);
});

test('what does not fill waits, with only its own price in escrow, and never meets its owner', async () => {
  const { ana, ben } = await marketplace(bot);
  await place(ana, 'sell', 1);
  await place(ben, 'sell', 2);
  await place(ana, 'buy', 5, 3);
  expect(await worth(ana)).toEqual([
    { cash: '38.00', ring: '3' },
    { cash: '10.00', ring: '1' },
  ]);
  expect((await place(ben, 'sell', 4)).text).toContain('got $4.75 after a fee of $0.25');

  const orders = await ana.run('market orders');
  expect(orders.text).toMatch(
    /Buy Ring at \$5\.00 each\n.*2 of 3 filled.*Bought Ring at \$5\.00.*Bought Ring at \$2\.00/s,
  );
  expect((await orders.pick(/^Buy/)).text).toContain('You have $5.00 back');
  await place(ana, 'sell', 9);
  await orders.press('Cancel all');
  expect(await worth(ana)).toEqual([{ cash: '43.00', ring: '4' }, { ring: '1' }]);
});

test.each([
  ['0', 1, 'ring', /from \$0\.01 to \$10,000,000,000,000\.00/],
  ['-1', 1, 'ring', /from \$0\.01 to/],
  ['0.001', 1, 'ring', /in steps of \$0\.01/],
  ['cheap', 1, 'ring', /from \$0\.01 to/],
  ['9000000000000', 2, 'ring', /For 2 of them.*to \$5,000,000,000,000\.00/],
  ['1', 4, 'ring', /only 3 of Ring/],
  ['1', 1, 'cloak', /do not have Cloak/],
  ['1', 1, 'medal', /Medal cannot be traded/],
  ['1', 1, 'owl', /items and boxes/],
  ['1', 1, 'cash', /items and boxes/],
])('selling at %s, %i of %s, is refused', async (price, quantity, item, words) => {
  const { ana } = await marketplace(bot);
  const refusal = await quote(ana, 'sell', price, quantity, item);
  expect([refusal.text, refusal.buttons.includes('Confirm')]).toEqual([expect.stringMatching(words), false]);
});

test('the form takes a price and a quantity, and refuses one out of range', async () => {
  const { ana } = await marketplace(bot);
  const book = await ana.run('market browse', { item: 'ring' });
  const submit = async (quantity) => (await (await book.press('Offer to buy…')).submit({ price: '2', quantity })).text;
  for (const quantity of ['0', '-1', '10001', '1.5']) expect(await submit(quantity)).toContain('from 1 to 10,000');
  expect(await submit('26')).toContain('$2.00 more');
  expect(await submit('')).toContain('Buy Ring at $2.00 each');
});

test.each([
  ['locked', async ({ ana }) => (await (await ana.run('inventory')).pick('Ring')).press('Lock'), /locked/i],
  ['trading is off', ({ admin }) => admin.run('admin settings', { trading: 'off' }), /turned off/],
  ['members must wait', ({ admin }) => admin.run('admin settings', { 'trade-after-days': 365 }), /365 days/],
  ['the fee rose', ({ server }) => server.reseed(marketShop({ market: { currency: 'cash', fee: 50 } })), /its fee/],
  ['the market is gone', ({ server }) => server.reseed(bazaar()), /no market/],
  ['it is untradable', ({ server }) => server.reseed(untradableRing()), /cannot be traded/],
])('"Confirm" checks again: %s', async (_what, meddle, words) => {
  const scene = await marketplace(bot);
  scene.ana.person.joinedAt = bot.now.toISOString();
  const shown = await quote(scene.ana, 'sell', 2);
  await meddle(scene);
  expect((await shown.press('Confirm')).text).toMatch(words);
  expect(await worth(scene.ana)).toEqual(UNTOUCHED);
});

test('a doubtful price gets a warning before "Confirm"', async () => {
  const { ana, cy } = await marketplace(bot);
  const warningOf = async (...order) => /⚠️ (.*)/.exec((await quote(...order)).text)?.[1];
  expect(await warningOf(ana, 'sell', '0.99')).toMatch(/shop pays \$1\.00/);
  expect(await warningOf(ana, 'sell', '1.02')).toMatch(/shop pays \$1\.00/);
  expect(await warningOf(cy, 'buy', 6, 1, 'crate')).toMatch(/shop sells it for \$5\.00/);
  await place(ana, 'sell', 10);
  await place(cy, 'buy', 10);
  expect(await warningOf(ana, 'sell', 5)).toBe('That is far below the going price of $10.00.');
  expect(await warningOf(cy, 'buy', 20)).toBe('That is far above the going price of $10.00.');
  expect(await warningOf(cy, 'buy', 12)).toBeUndefined();
});

test('a player has 25 open orders, and can still take one that fills at once', async () => {
  const { ana, cy } = await marketplace(bot);
  for (let count = 0; count < 25; count++) await place(cy, 'buy', '0.01');
  expect((await quote(cy, 'buy', '0.01')).text).toContain('25 open orders');
  await place(ana, 'sell', 2);
  expect((await place(cy, 'buy', 2)).text).toContain('You bought Ring');
});

test('an order that would fill more than 250 others is refused with the quantity that fits', async () => {
  const { server, ana } = await marketplace(bot);
  const rows = sql`select ${server.id}, 'cloak', '1', n, n, 'sell', 'cash', 1, 2, 2, '2030-01-01' from generate_series(1, 251) n`;
  await place(ana, 'buy', '0.01', 1, 'cloak');
  await bot.game.db.execute(sql`insert into market_orders ${rows}`);
  expect((await quote(ana, 'buy', '0.01', 501, 'cloak')).text).toContain('from 1 to 500');
});

test('escrow is no extra slot, and a fill arrives though the slots have filled since', async () => {
  const { ana, ben } = await marketplace(bot, marketShop({ slots: 2 }));
  await place(ana, 'sell', 9, 3);
  await place(ana, 'buy', 5, 1, 'cloak');
  expect((await quote(ana, 'buy', 5, 1, 'lamp')).text).toContain('would take 3 slots, and you have 2');
  await ana.give({ medal: 1 });
  expect((await ana.run('inventory')).text).toMatch(/2 ?(\/|of) ?2/);
  expect((await quote(ana, 'buy', 1)).buttons).toContain('Confirm');

  await ben.give({ cloak: 1 });
  await place(ben, 'sell', 5, 1, 'cloak');
  expect(await worth(ana)).toEqual([{ cash: '45.00', medal: '1', cloak: '1' }, { ring: '3' }]);
});

test('a pause cancels orders for boxes and stops new ones, but leaves the rest', async () => {
  const { ana } = await marketplace(bot);
  await ana.give({ crate: 1 });
  await place(ana, 'buy', 4, 2, 'crate');
  await place(ana, 'buy', 2);
  const shown = await quote(ana, 'buy', 3, 1, 'crate');
  await pause(ana);
  expect(await worth(ana)).toEqual([{ cash: '48.00', ring: '3', crate: '1' }, { cash: '2.00' }]);
  expect((await shown.press('Confirm')).text).toMatch(/Ended by your pause.*\$8\.00 back.*pause/s);
  expect((await place(ana, 'sell', 6, 1, 'crate')).text).toContain('Order placed');
});

test('a cap counts an order for boxes when it is placed, and not again when it fills', async () => {
  const { ana, ben } = await marketplace(bot);
  await (await ana.run('limits spend', { currency: 'cash', amount: '10' })).press('Confirm');
  await place(ana, 'buy', 4, 2, 'crate');
  await ben.give({ crate: 3 });
  await place(ben, 'sell', 2, 3, 'crate');
  expect((await quote(ana, 'buy', '2.01', 2, 'crate')).text).toMatch(/\$4\.01.*\$2\.00/s);
  await place(ana, 'buy', 2, 1, 'crate');
  expect((await place(ana, 'buy', 9)).text).toContain('Order placed');
  expect((await worth(ana))[0]).toMatchObject({ crate: '3' });
});

test('an owner who cannot take a fill is passed over', async () => {
  const { ana, ben, cy } = await marketplace(bot);
  await place(ana, 'sell', 2);
  await place(ben, 'sell', 3);
  await ana.give({ cash: 1e15 - 5000 });
  expect((await place(cy, 'buy', 3)).text).toContain('bought Ring on the market for $3.00');
});

test('an order is matched at one instant, though a waiting one expires while its owner is read', async () => {
  const { ana, cy } = await marketplace(bot);
  await place(ana, 'sell', 2);
  const quoted = await quote(cy, 'buy', 2);
  for (const { game } of bot.instances) {
    const findPlayer = game.findPlayer.bind(game);
    const slow = vi.spyOn(game, 'findPlayer').mockImplementation((account) => {
      if (account.userId === ana.id) travel(bot, 7);
      return findPlayer(account);
    });
    onTestFinished(() => slow.mockRestore());
  }
  expect((await quoted.press('Confirm')).text).toContain('Order filled');
});

test('each order expires at its time, cannot fill after it, and its owner is told once', async () => {
  const { ana, cy } = await marketplace(bot);
  await place(ana, 'sell', 2);
  travel(bot, 1);
  await place(ana, 'buy', 1, 1, 'cloak');
  travel(bot, 6);
  expect((await place(cy, 'buy', 2)).text).toContain('Order placed');
  await bot.runDueTasks();
  expect(await worth(ana)).toEqual([{ cash: '49.00', ring: '3' }, { cash: '1.00' }]);
  travel(bot, 1);
  await bot.restart();
  await bot.runDueTasks();
  expect(await worth(ana)).toEqual(UNTOUCHED);
  expect((await ana.run('shop')).text).toMatch(/Expired: Sell Ring at \$2\.00.*Expired: Buy Cloak.*\$1\.00 back/s);
  const history = await ana.run('history');
  expect(history.text).not.toContain('News');
  expect(history.text).toMatch(/Expired: Buy Cloak at \$1\.00 each\n.*\+\$1\.00\n/);
});

test('news of a fill follows a public answer in private, and /history has the rest', async () => {
  const { ana, cy } = await marketplace(bot);
  await ana.give({ ring: 4, crate: 1 });
  await place(ana, 'sell', 2, 7);
  for (let count = 0; count < 7; count++) await place(cy, 'buy', 2);
  await bot.restart();
  const [opening, news] = (await ana.run('open', { box: 'crate' })).messages;
  expect([opening.onlyFor, opening.content, news.onlyFor]).toEqual([undefined, '', ana.id]);
  expect([news.content.match(/You sold/g).length, news.content]).toEqual([5, expect.stringContaining('2 more')]);
  const history = await ana.run('history');
  expect([history.message.content, history.text.match(/Sold Ring on the market for \$1\.90/g).length]).toEqual(['', 7]);
  expect((await history.pick(/Sold Ring/)).text).toContain('after a fee of $0.10');
});

test.each([
  ['closes the market', bazaar],
  [
    'changes its currency',
    () => marketShop({ currencies: [...bazaar().currencies, { id: 'gems' }], market: { currency: 'gems' } }),
  ],
  ['makes the thing untradable', untradableRing],
])('a catalog that %s returns the escrow', async (_what, next) => {
  const { ana, ben, previewReseed } = await marketplace(bot);
  await place(ana, 'sell', 9, 2);
  await place(ben, 'buy', 2, 2);
  await (await previewReseed(next())).press('Apply');
  expect(await Promise.all([ana, ben].map(worth))).toEqual([UNTOUCHED, UNTOUCHED]);
  expect((await ben.run('balance')).text).toMatch(/Ended, as .*\$4\.00 back/);
});

test('news that is marked as told after its player has deleted their data stores nothing', async () => {
  const { ana, cy } = await marketplace(bot);
  await place(ana, 'sell', 2);
  await place(cy, 'buy', 2);
  const { actor } = ana;
  await erase(ana);
  const { version } = await ana.state();
  await markTold(bot.game, actor, 1);
  expect((await ana.state()).version).toBe(version);
});

test('a retired item stays on the market', async () => {
  const { ana, cy, previewReseed } = await marketplace(bot);
  await place(ana, 'sell', 9);
  await (await previewReseed(marketShop({ items: bazaar().items.slice(1) }))).press('Apply');
  expect((await place(cy, 'buy', 9)).text).toContain('You bought Ring');
});
