import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { raceBehind } from '../support/lock.ts';

const bot = useBot();

const ROLE = '123456789012345678';

const entry = (data, id) => [data.items, data.upgrades, data.pets, data.boxes].flat().find((each) => each.id === id);
const under = (id, terms) => example('adventurer', (data) => Object.assign(entry(data, id), terms));
const at = (instant) => {
  bot.now = new Date(instant);
};

/** Asks for one, and gives the words of the first answer that is not a step on the way. */
const throughCart = (item) => async (player) => {
  const cart = await player.run('buy', { item });
  return cart.buttons.includes('Checkout') ? (await cart.press('Checkout')).text : cart.text;
};

describe.each([
  ['an item', 'sword', throughCart('sword')],
  ['an upgrade', 'satchel', throughCart('satchel')],
  ['a pool', 'standard', async (player) => (await player.run('open', { box: 'standard', instant: true })).text],
])('%s', (_kind, id, buy) => {
  const BOUGHT = /Thank you|Paid 40 Gold/;
  const selling = (terms) => {
    const data = under(id, terms);
    entry(data, 'standard').prizes = [{ id: 'potion' }];
    return bot.server(data);
  };

  test('`stock` is shared by the server, and comes back each day', async () => {
    const server = await selling({ stock: 1, restock: 'daily' });
    const [ana, ben] = [server.join('Ana'), server.join('Ben')];
    expect(await buy(ana)).toMatch(BOUGHT);
    at('2027-03-10T23:59:59Z');
    expect(await buy(ben)).toContain(`is sold out. Come back <t:${Date.parse('2027-03-11') / 1000}:R>`);
    expect(await ben.holdings()).toEqual({ gold: 500, potion: 1 });
    at('2027-03-11T00:00:00Z');
    expect(await buy(ben)).toMatch(BOUGHT);
    expect(await buy(ana)).toContain('sold out');
  });

  test("`limit` is each player's, and a weekly one comes back on Monday", async () => {
    const server = await selling({ limit: 1, restock: 'weekly' });
    const [ana, ben] = [server.join('Ana'), server.join('Ben')];
    for (const player of [ana, ben]) expect(await buy(player)).toMatch(BOUGHT);
    at('2027-03-14T23:59:59Z');
    expect(await buy(ana)).toContain('limited to 1 a player');
    at('2027-03-15T00:00:00Z');
    expect(await buy(ana)).toMatch(BOUGHT);
  });

  test('`requiresRole` admits only its members', async () => {
    const server = await selling({ requiresRole: ROLE });
    expect(await buy(server.join('Ana'))).toContain(`only for members with <@&${ROLE}>`);
    expect(await buy(server.join('Ben', { roleIds: [ROLE] }))).toMatch(BOUGHT);
  });

  test('it is on sale from `from` until `until`', async () => {
    const ana = (await selling({ from: '2027-03-11T00:00:00Z', until: '2027-03-12T00:00:00Z' })).join();
    const [command, option] = id === 'standard' ? ['open', 'box'] : ['buy', 'item'];
    const isSuggested = async () => (await ana.suggest(command, option, id)).length > 0;
    expect([await buy(ana), await isSuggested()]).toEqual([expect.stringContaining('goes on sale'), false]);
    at('2027-03-11T00:00:00Z');
    expect([await buy(ana), await isSuggested()]).toEqual([expect.stringMatching(BOUGHT), true]);
    at('2027-03-12T00:00:00Z');
    expect([await buy(ana), await isSuggested()]).toEqual([expect.stringContaining('no longer on sale'), false]);
  });
});

test('the last unit goes to exactly one of two racing buyers', async () => {
  const server = await bot.server(under('magpie', { stock: 1 }));
  const buyers = [server.join('Ana'), server.join('Ben')];
  const carts = await Promise.all(buyers.map((buyer) => buyer.run('buy', { item: 'magpie' })));
  const answers = await Promise.all(carts.map((cart) => cart.press('Checkout')));
  expect(answers.map(({ text }) => /Thank you|sold out/.exec(text)[0]).sort()).toEqual(['Thank you', 'sold out']);
  const wallets = await Promise.all(buyers.map(async (buyer) => (await buyer.holdings()).gold));
  expect(wallets.sort()).toEqual([200, 500]);
});

test('carts that hold the same things in opposite orders sell the stock exactly, whole carts only', async () => {
  const data = under('sword', { stock: 4 });
  data.slots = 3;
  const server = await bot.server(data);
  const buyers = Array.from({ length: 6 }, () => server.join());
  for (const [index, buyer] of buyers.entries()) {
    for (const item of index % 2 ? ['bow', 'sword'] : ['sword', 'bow']) await buyer.run('buy', { item });
  }
  const [first, ...others] = buyers.map((buyer) => () => buyer.run('checkout'));
  await first();
  const bows = sql`select from stock_sold where guild_id = ${server.id} and offer = 'bow' for update`;
  await raceBehind(bot.game.db, bows, others);
  const wallets = await Promise.all(buyers.map(async (buyer) => (await buyer.holdings()).gold));
  expect(wallets.sort()).toEqual([250, 250, 250, 500, 500, 500]);
  expect((await buyers[0].run('shop', { tab: 'items' })).text).toMatch(/Iron Sword.*1 in stock.*Yew Bow.*Sold out/s);
});

test('terms are checked again at the checkout', async () => {
  const ana = (await bot.server(under('sword', { requiresRole: ROLE }))).join('Ana', { roleIds: [ROLE] });
  const cart = await ana.run('buy', { item: 'sword' });
  ana.person.roleIds = [];
  expect((await cart.press('Checkout')).text).toContain('only for members');
  expect((await (await ana.run('shop', { tab: 'items' })).pick('Iron Sword')).button('Buy now').disabled).toBe(true);
});

test('a limit covers every way to pay, and selling does not give it back', async () => {
  const ana = await bot.player(under('sword', { limit: 2, price: [{ gold: 100 }, { potion: 1 }] }));
  await ana.run('buy', { item: 'sword', quantity: 2 });
  expect((await ana.run('buy', { item: 'sword', pay: 'potion' })).text).toContain('you can buy 2 more');
  await ana.run('checkout');
  await ana.run('sell', { item: 'sword', quantity: 2 });
  at('2028-01-01T00:00:00Z');
  expect((await ana.run('buy', { item: 'sword' })).text).toContain('you have bought yours');
});

test('a pool that is already owned opens whatever its terms', async () => {
  const ana = await bot.player(under('standard', { stock: 0, requiresRole: ROLE }));
  await ana.give({ standard: 1 });
  expect((await ana.run('open', { box: 'standard', instant: true })).isPublic).toBe(true);
});

test('a reseed keeps what was sold, and each server has its own stock', async () => {
  const ana = await bot.player(example('adventurer'));
  await ana.buy({ bow: 3 });
  await ana.server.reseed(under('bow', { stock: 4 }));
  expect((await ana.run('buy', { item: 'bow', quantity: 2 })).text).toContain('only 1 left');
  expect((await (await bot.player(example('adventurer'))).run('shop', { tab: 'items' })).text).toContain('3 in stock');
});
