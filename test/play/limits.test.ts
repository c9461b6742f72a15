import { describe, expect, test } from 'vitest';
import { referenceOf } from '../../src/features/admin/api.ts';
import { open } from '../../src/features/opening/api.ts';
import { ARCADE, askCap, openPool, packForm, pause, setCap, startDeal, travel } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { offerAt } from '../support/deal.ts';

const bot = useBot({ instances: 2 });

const PAUSED = 'You chose to pause';
const CAPPED = 'your daily cap of';
const cashOf = async (player) => (await player.holdings()).cash / 100;
const adminOf = (player) => player.server.join('Admin', { managesServer: true });

describe('a pause', () => {
  test('stops every route, old buttons included, and changes nothing', async () => {
    const ana = await bot.player(ARCADE);
    const receipt = await ana.buy({ crate: 3, voucher: 1 });
    const opened = await openPool(ana);
    const [held, form] = [await ana.run('open'), await packForm(ana, 'Pouch')];
    const [paid, free] = [await ana.run('deal', { table: 'paid' }), await ana.run('deal', { table: 'free' })];
    const cart = await ana.run('buy', { item: 'crate', pay: 'gold' });
    await pause(ana, 2);
    const before = await ana.state();

    for (const attempt of [
      () => ana.run('open', { box: 'crate' }),
      () => openPool(ana),
      () => ana.run('checkout'),
      () => ana.run('use', { item: 'voucher' }),
      () => cart.press('Checkout'),
      () => receipt.press('Open all'),
      () => held.press('Open all'),
      () => opened.press(/^Open again/),
      () => form.press('Accept'),
      () => paid.press('1'),
      () => free.press('1'),
    ]) {
      const { text, isPublic } = await attempt();
      expect([text, isPublic], String(attempt)).toEqual([expect.stringContaining(PAUSED), false]);
    }
    expect((await ana.state()).version).toBe(before.version);

    travel(bot, 48);
    await receipt.press('Open all');
    expect((await ana.holdings()).ring).toBe(4);
  });

  test('is told at the first step, and in private', async () => {
    const ana = await bot.player(ARCADE);
    const store = await ana.run('topup');
    await pause(ana, 1);
    expect((await ana.run('buy', { item: 'ring' })).text).not.toContain(PAUSED);
    for (const attempt of [
      () => ana.run('buy', { item: 'crate' }),
      () => ana.run('deal'),
      () => ana.run('topup'),
      () => store.pick('Pouch'),
    ]) {
      const { text, isPublic } = await attempt();
      expect([text, isPublic], String(attempt)).toEqual([expect.stringContaining(PAUSED), false]);
    }
  });

  test('leaves items, selling, the daily and a live game open', async () => {
    const ana = await bot.player(ARCADE);
    const offer = await offerAt(ana, 'paid');
    await pause(ana, 1);
    await ana.buy({ ring: 2 });
    await ana.run('sell', { item: 'ring' });
    await ana.run('daily');
    expect(await cashOf(ana)).toBe(200 - 7 - 20 + 6 + 5);
    expect((await ana.run('deal')).text).toContain('kept your seat');
    expect((await offer.press('Deal')).text).toContain('You win');
    expect((await ana.buy({ ring: 1, crate: 1 })).text).toContain(PAUSED);
  });

  test('speaks of the cart only when it holds a box', async () => {
    const ana = await bot.player(ARCADE);
    await ana.run('buy', { item: 'crate' });
    await pause(ana, 1);
    const refusal = await ana.run('checkout');
    expect(refusal.text).toContain('take the boxes out');
    await (await refusal.press('Cart')).press(/^Clear/);
    const { text, buttons } = await openPool(ana);
    expect(text).toContain(PAUSED);
    expect([text, ...buttons].join()).not.toMatch(/cart/i);
  });

  test('begins only when confirmed, and can be extended but never shortened', async () => {
    const ana = await bot.player(ARCADE);
    const short = await ana.run('limits pause', { days: 1 });
    expect((await openPool(ana)).isPublic).toBe(true);
    await pause(ana, 5);
    for (const reply of [await short.press('Confirm'), await ana.run('limits pause', { days: 2 })]) {
      expect(reply.text).toContain('cannot be shortened');
    }
    const longer = await ana.run('limits pause', { days: 7 });
    await longer.press('Confirm');
    travel(bot, 7 * 24 - 1);
    await longer.press('Confirm');
    expect((await openPool(ana)).text).toContain(PAUSED);
    travel(bot, 1);
    expect((await openPool(ana)).isPublic).toBe(true);
  });
});

describe('a cap', () => {
  test('counts boxes, pools, fees and packs that lead to boxes, and nothing else', async () => {
    const ana = await bot.player(ARCADE);
    await ana.buy({ crate: 1, ring: 5 });
    await setCap(ana, '$45.00');
    await openPool(ana);
    await startDeal(ana, 'paid');
    await (await packForm(ana, 'Pouch')).press('Accept');
    expect((await openPool(ana, 2)).text).toContain('would take $16.00, and your daily cap of $45.00 has $15.00 left');
    await (await packForm(ana, 'Bundle')).press('Accept');
    expect((await ana.run('limits status')).text).toContain('$45.00 a day, $0.00 left');
    expect((await (await packForm(ana, 'Bundle')).press('Accept')).text).toContain(CAPPED);

    await ana.run('buy', { item: 'crate', pay: 'gold' });
    await ana.buy({ ring: 1 });
    await ana.run('open', { box: 'crate', count: 4, instant: true });
    expect(await ana.holdings()).toEqual({ cash: 9500, gold: 90, ring: 11 });
    expect((await ana.buy({ crate: 1 })).text).toContain(CAPPED);
    travel(bot, 12);
    await ana.run('checkout');
    expect((await ana.holdings()).crate).toBe(1);
  });

  test('counts a key at its price in the shop, however little it sells for', async () => {
    const ana = await bot.player({
      ...ARCADE,
      items: [...ARCADE.items, { id: 'key', rarity: 'common', price: [{ ring: 2 }, { cash: 20 }], sell: { cash: 1 } }],
      boxes: [...ARCADE.boxes, { id: 'vault', payToOpen: true, price: { key: 1 }, prizes: [{ id: 'ring' }] }],
    });
    await setCap(ana, '30');
    await ana.give({ key: 2 });
    const openVault = () => ana.run('open', { box: 'vault', instant: true });
    await openVault();
    expect((await openVault()).text).toContain('would take $20.00, and your daily cap of $30.00 has $10.00 left');
  });

  test('holds against spends that race in two processes', async () => {
    const ana = await bot.player(ARCADE);
    await setCap(ana, '30');
    const order = { box: 'pool' };
    const results = await Promise.allSettled(
      Array.from({ length: 12 }, (_, index) => open(bot.instances[index % 2].game, ana.actor, order)),
    );
    expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(9).fill('over-cap'));
    expect(await cashOf(ana)).toBe(200 - 24);
  });

  test.each(['50', 'none'])('is lowered at once, and changed to %s a day after confirming', async (amount) => {
    const ana = await bot.player(ARCADE);
    await setCap(ana, '20');
    await setCap(ana, '0');
    const asked = await askCap(ana, amount);
    travel(bot, 5);
    await asked.press('Confirm');
    travel(bot, 23.99);
    expect((await openPool(ana)).text).toContain(CAPPED);
    travel(bot, 0.02);
    await openPool(ana, 6);
    expect((await ana.holdings()).ring).toBe(6);
    expect((await openPool(ana)).text.includes(CAPPED)).toBe(amount === '50');
  });

  test('is never loosened by an old Confirm', async () => {
    const ana = await bot.player(ARCADE);
    const used = await askCap(ana, '100');
    await used.press('Confirm');
    const unused = [await askCap(ana, '50'), await askCap(ana, '500'), await askCap(ana, 'none')];
    await setCap(ana, '1');
    for (const asked of unused) expect((await asked.press('Confirm')).text).toContain('changed your limits since');
    await used.press('Confirm');
    travel(bot, 48);
    expect((await openPool(ana)).text).toContain('cap of $1.00');
  });

  test('stays when a waiting raise is called off', async () => {
    const ana = await bot.player(ARCADE);
    await setCap(ana, '1');
    expect((await setCap(ana, '90')).text).toContain('rises to $90.00');
    await setCap(ana, '1');
    travel(bot, 48);
    expect((await openPool(ana)).text).toContain('cap of $1.00');
  });

  test("is not renewed by an admin's undo or by a new time zone", async () => {
    const ana = await bot.player(ARCADE);
    await setCap(ana, '8');
    await openPool(ana);
    await adminOf(ana).run('admin undo', { operation: referenceOf(ana.actor, (await ana.state()).version) });
    expect(await cashOf(ana)).toBe(200);
    const moveTo = async (zone) => {
      await adminOf(ana).run('admin settings', { 'time-zone': zone });
      expect((await ana.state()).settings.timeZone).toBe(zone);
    };
    await moveTo('Pacific/Kiritimati');
    expect((await openPool(ana)).text).toContain(CAPPED);

    // The day ends at midnight UTC as it was going to, and midnight in the Azores is only an hour later.
    await moveTo('Atlantic/Azores');
    travel(bot, 12);
    expect((await openPool(ana)).isPublic).toBe(true);
    travel(bot, 2);
    expect((await openPool(ana)).text).toContain(CAPPED);
  });

  test.each([
    ['cash', '-5', 'An amount of'],
    ['cash', '1.234', 'at most 2 decimals'],
    ['cash', 'none', 'already chosen no cap'],
    ['ring', '5', 'currency'],
  ])('of %s %s is refused', async (currency, amount, words) => {
    const reply = await askCap(await bot.player(ARCADE), amount, currency);
    expect([reply.text, reply.buttons.includes('Confirm')]).toEqual([expect.stringContaining(words), false]);
  });
});

test('the status sets spent against won back, today and for all time', async () => {
  const ana = await bot.player(ARCADE);
  await openPool(ana, 3);
  travel(bot, 24);
  const before = await cashOf(ana);
  await (await offerAt(ana, 'paid')).press('Deal');
  const payout = (await cashOf(ana)) - before + 7;
  const { text, isPublic } = await ana.run('limits status');
  const [won, wonEver] = [payout, payout + 18].map((dollars) => dollars.toFixed(2));
  expect(text).toContain(`Today\nSpent $7.00, won back $${won}: down $${(7 - payout).toFixed(2)}`);
  expect(text).toContain(`All time\nSpent $31.00, won back $${wonEver}`);
  expect([text.includes('would have sold for'), isPublic]).toEqual([true, false]);
});

test('buttons reach a cap and a pause', async () => {
  const ana = await bot.player(ARCADE);
  const status = await (await (await ana.run('help')).pick('Fair play and privacy')).press('Limits');
  const capped = await (await (await status.pick('Gold')).submit({ amount: '1,000' })).press('Confirm');
  expect(capped.text).toContain('1,000 Gold a day');
  for (const days of ['0', '366', '1e2']) {
    expect((await (await capped.press('Take a pause')).submit({ days })).text).toContain('from 1 to 365');
  }
  const paused = await (await (await capped.press('Take a pause')).submit({ days: '3' })).press('Confirm');
  expect(paused.text).toContain('You are paused until <t:1804939200:f>');
});

test('the status fits with many long-named currencies', async () => {
  const currencies = Array.from({ length: 30 }, (_, index) => ({
    id: `${index}`.padEnd(64, 'x'),
    name: `${index}`.padEnd(80, '*'),
  }));
  const ana = await bot.player({ format: 1, name: 'Long', currencies, rarities: ARCADE.rarities });
  for (const { id } of currencies.slice(-4)) await setCap(ana, '1000000000000000', id);
  expect((await ana.run('limits status')).choices).toHaveLength(25);
});
