import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

const manyBoxes = (count) =>
  example('three-boxes', (data) => {
    data.boxes = Array.from({ length: count }, (_, n) => ({ ...data.boxes[0], id: `box-${n}`, name: `Box ${n}` }));
  });

describe('filling a cart', () => {
  test('buying the same box twice adds up, and a box not bought is not on the receipt', async () => {
    const ana = await bot.player();
    await ana.run('buy', { item: 'geegee', quantity: 2 });
    const receipt = await (await ana.run('buy', { item: 'THE GEEGEE' })).press('Checkout');
    expect(receipt.text).toContain('3 × The GeeGee at $1.50 = $4.50');
    expect(receipt.text).not.toContain('Raven');
  });

  test('a partial or misspelt name gets the candidates, never a guess', async () => {
    const ana = await bot.player();
    expect((await ana.run('buy', { item: 'rav' })).text).toMatch(
      /Which .* did you mean.*The Raven.*The Three-Eyed Raven/s,
    );
    expect((await ana.run('buy', { item: 'gegee' })).text).toMatch(/did you mean.*The GeeGee/s);
    expect((await ana.run('cart')).text).toContain('Your cart is empty');
  });

  test('a name that two things share is refused with their ids', async () => {
    const ana = await bot.player(example('three-boxes', (data) => Object.assign(data.boxes[0], { name: 'The Raven' })));
    expect((await ana.run('buy', { item: 'the raven' })).text).toMatch(/`geegee`.*`raven`/s);
  });

  test('lines can be changed, removed and cleared', async () => {
    const ana = await bot.player();
    await ana.run('buy', { item: 'geegee' });
    const line = await (await ana.run('buy', { item: 'raven' })).pick('The Raven');
    const more = await line.press('+1');
    expect(more.text).toContain('Total: $7.50');
    const typed = await (await more.press('Set quantity…')).submit({ quantity: ' 1,000 ' });
    expect(typed.text).toContain('Total: $3,001.50');
    const removed = await typed.press('Remove');
    expect(removed.text).toContain('Total: $1.50');
    expect((await removed.press('Clear')).text).toContain('Your cart is empty');
  });

  test.each([-1, 0, 10_001])('a quantity of %i is refused with the allowed range', async (quantity) => {
    const refusal = await (await bot.player()).run('buy', { item: 'raven', quantity });
    expect(refusal.text).toContain('from 1 to 10,000');
  });

  test.each(['-50a', '1e9', '0', '-1', '1.5', '1,5', '0x10', ''])(
    '“%s” in a form is refused with the range',
    async (quantity) => {
      const ana = await bot.player();
      const form = await (await (await ana.run('shop', { tab: 'boxes' })).pick('The Raven')).press('Other amount…');
      expect((await form.submit({ quantity })).text).toContain('from 1 to 10,000');
      const line = await (await ana.run('buy', { item: 'raven' })).pick('The Raven');
      expect((await (await line.press('Set quantity…')).submit({ quantity })).text).toContain('from 1 to 10,000');
      expect((await ana.run('cart')).text).toContain('Total: $3.00');
    },
  );

  test('a cart holds 25 lines and 10,000 of each', async () => {
    const ana = await bot.player(manyBoxes(26));
    for (let n = 0; n < 25; n++) {
      bot.now = new Date(bot.now.getTime() + 1000);
      await ana.run('buy', { item: `box-${n}`, quantity: 10_000 });
    }
    expect((await ana.run('buy', { item: 'box-25' })).text).toContain('at most 25 lines');
    expect((await ana.run('buy', { item: 'box-0' })).text).toContain('at most 10,000 of each');
  });

  test('26 or more products are paged, and autocomplete gives the best 25', async () => {
    const ana = await bot.player(manyBoxes(40));
    const seen = [];
    for (let page = await ana.run('shop', { tab: 'boxes' }); ; page = await page.press('Next')) {
      seen.push(...page.choices);
      if (page.button('Next').disabled) break;
    }
    expect(seen).toEqual(Array.from({ length: 40 }, (_, n) => `Box ${n}`));
    expect(await ana.suggest('buy', 'item', 'box')).toHaveLength(25);
    expect((await ana.suggest('buy', 'item', 'box 3'))[0]).toEqual({ name: 'Box 3 · $1.50', value: 'box-3' });
  });

  test('`pay` picks among alternative prices', async () => {
    const ana = await bot.player(example('card-game'));
    expect((await ana.suggest('buy', 'pay', '', { item: 'card-box' })).map(({ value }) => value)).toEqual([
      'credits',
      'gold',
    ]);
    await (await ana.run('buy', { item: 'card-box', pay: 'GOLD' })).press('Checkout');
    expect(await ana.holdings()).toEqual({ cash: 2000, gold: 200, 'card-box': 1 });
  });
});

describe('checking out', () => {
  test('a shortfall says how much is missing and what to do, and changes nothing', async () => {
    const ana = await bot.player(example('three-boxes', (data) => Object.assign(data, { start: { cash: 4.5 } })));
    const refusal = await ana.buy({ 'three-eyed-raven': 1 });
    expect(refusal.text).toBe('You need $3.49 more. /daily is ready.');
    expect(await ana.holdings()).toEqual({ cash: 450 });
    await refusal.press('Daily');
    expect((await ana.run('checkout')).text).toContain('Total: $7.99');
  });

  test('buying is disabled in the shop when it cannot be afforded', async () => {
    const ana = await bot.player(example('three-boxes', (data) => Object.assign(data, { start: { cash: 3 } })));
    const shop = await ana.run('shop', { tab: 'boxes' });
    expect((await shop.pick('The Raven')).button('Add to cart').disabled).toBe(false);
    expect((await shop.pick('The Three-Eyed Raven')).button('Add to cart').disabled).toBe(true);
  });

  test('an empty cart is refused', async () => {
    expect((await (await bot.player()).run('checkout')).text).toContain('Your cart is empty');
  });

  test.each(['button', 'command'])('a price changed since it was shown charges nothing (%s)', async (way) => {
    const ana = await bot.player();
    const cart = await ana.run('buy', { item: 'raven', quantity: 2 });
    await ana.server.reseed(example('three-boxes', (data) => Object.assign(data.boxes[1], { price: { cash: 4 } })));
    const checkOut = (shown) => (way === 'button' ? shown.press('Checkout') : ana.run('checkout'));

    const requoted = await checkOut(cart);
    expect(requoted.text).toMatch(/Nothing was charged.*Total: \$8\.00/s);
    expect(await ana.holdings()).toEqual({ cash: 5000 });
    await checkOut(requoted);
    expect(await ana.holdings()).toEqual({ cash: 4200, raven: 2 });
  });

  test("an older cart's button charges nothing and shows the current cart", async () => {
    const ana = await bot.player();
    const older = await ana.run('buy', { item: 'geegee' });
    await ana.run('buy', { item: 'raven' });
    expect((await older.press('Checkout')).text).toMatch(/has changed.*Total: \$4\.50/s);
    expect(await ana.holdings()).toEqual({ cash: 5000 });
  });

  test('a line that is no longer sold stays, marked, and blocks the checkout', async () => {
    const ana = await bot.player();
    await ana.run('buy', { item: 'geegee' });
    await ana.server.reseed(example('three-boxes', (data) => data.boxes.shift()));
    const cart = await ana.run('cart');
    expect(cart.text).toContain('The GeeGee · no longer sold');
    expect((await cart.press('Checkout')).text).toContain('Nothing was charged');
    expect(await ana.holdings()).toEqual({ cash: 5000 });
  });

  test('price × quantity past 2^53 is refused', async () => {
    const dear = example('three-boxes', (data) =>
      Object.assign(data.boxes[0], { price: { cash: '9999999999999.99' } }),
    );
    const ana = await bot.player(dear);
    expect((await ana.run('buy', { item: 'geegee', quantity: 10_000 })).text).toContain('limit of 10^15');
    expect((await ana.run('buy', { item: 'geegee' })).text).toContain('Total: $9,999,999,999,999.99');
  });

  test('a purchase on top of a full holding is refused whole', async () => {
    const ana = await bot.player();
    await ana.give({ raven: 10 ** 15 });
    expect((await ana.buy({ geegee: 1, raven: 1 })).text).toContain('limit of 10^15');
    expect(await ana.holdings()).toEqual({ cash: 5000, raven: 10 ** 15 });
  });
});

describe('a checkout that meets a new price twice', () => {
  async function repricedCart() {
    const ana = await bot.player();
    const cart = await ana.run('buy', { item: 'raven' });
    await ana.server.reseed(example('three-boxes', ({ boxes }) => Object.assign(boxes[1].price, { cash: 4 })));
    return { ana, cart };
  }

  test('charges nothing when the gateway delivers one /checkout again', async () => {
    const { ana } = await repricedCart();
    const { exchange } = await ana.run('checkout');
    const refused = once(bot.discord, 'refusal');
    bot.discord.deliver(exchange);
    await refused;
    bot.refusals.splice(0);
    expect(await ana.holdings()).toEqual({ cash: 5000 });
    await ana.run('checkout');
    expect(await ana.holdings()).toEqual({ cash: 4600, raven: 1 });
  });

  test('charges nothing for a double click, and says why', async () => {
    const { ana, cart } = await repricedCart();
    const answers = await Promise.all([cart.press('Checkout'), cart.press('Checkout')]);
    for (const { text } of answers) expect(text).toMatch(/(A price|Your cart) has changed.*Total: \$4\.00/s);
    expect(await ana.holdings()).toEqual({ cash: 5000 });
  });
});
