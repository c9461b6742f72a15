import { describe, expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

const adventurer = (change) => example('adventurer', change);

async function collector(change) {
  const ana = await bot.player(adventurer(change));
  await ana.give({ potion: 2, sword: 4, bow: 2 });
  return ana;
}

const card = async (player, name) => (await player.run('inventory')).pick(name);

describe('selling one item', () => {
  test('/sell pays 60% of the price, at once', async () => {
    const ana = await collector();
    expect((await ana.run('sell', { item: 'IRON SWORD', quantity: 3 })).text).toContain('Sold 3 items for 180 Gold');
    expect(await ana.holdings()).toEqual({ gold: 680, potion: 3, sword: 1, bow: 2 });
    expect((await ana.run('history')).text).toContain('Got 180 Gold for selling 3 × Iron Sword');
  });

  test('`resale` rounds down for each unit, and `sell` overrides it', async () => {
    const ana = await collector((data) => {
      data.resale = 50;
      data.items[1].sell = { gold: 7 };
    });
    expect((await ana.run('sell', { item: 'potion', quantity: 2 })).text).toContain('for 24 Gold');
    expect((await ana.run('sell', { item: 'sword' })).text).toContain('for 7 Gold');
  });

  test.each([
    [{ item: 'sword', quantity: 5 }, 'only 4 of Iron Sword'],
    [{ item: 'sword', quantity: 0 }, 'whole number from 1'],
    [{ item: 'bow' }, 'cannot be sold'],
    [{ item: 'magpie' }, 'only items can'],
    [{ item: 'swo' }, 'did you mean'],
  ])('%o is refused, and loses nothing', async (options, words) => {
    const ana = await collector((data) => delete data.items[2].price);
    await ana.give({ magpie: 1 });
    const before = await ana.holdings();
    expect((await ana.run('sell', options)).text).toContain(words);
    expect(await ana.holdings()).toEqual(before);
  });

  test('a card sells one, some or all, and a double click sells once', async () => {
    const ana = await collector();
    const sword = await card(ana, 'Iron Sword');
    const [one] = await Promise.all([sword.press('Sell 1 · 60 Gold'), sword.press('Sell 1 · 60 Gold')]);
    expect(one.text).toMatch(/Balance: 560 Gold.*You own\n3/s);
    const some = await (await one.press('Sell some…')).submit({ quantity: '1' });
    const list = await some.press('Sell all 2 · 120 Gold');
    expect(list.text).toMatch(/Your inventory.*Sold 2 × Iron Sword.*Balance: 740 Gold/s);
  });

  test('a button sells at no price but the one that it showed', async () => {
    const ana = await collector();
    const sword = await card(ana, 'Iron Sword');
    await ana.server.reseed(adventurer((data) => Object.assign(data, { resale: 10 })));
    expect((await sword.press('Sell 1 · 60 Gold')).text).toContain('was not sold');
    expect((await ana.holdings()).sword).toBe(4);
  });

  test('a retired item sells by its last definition', async () => {
    const ana = await collector();
    await ana.server.reseed(example('card-game'));
    expect((await ana.run('sell', { item: 'sword' })).text).toContain('for 60 Gold');
  });
});

describe('selling in bulk', () => {
  test('"Sell duplicates" previews first, keeps one of each and skips locked items', async () => {
    const ana = await collector();
    await (await card(ana, 'Yew Bow')).press('Lock');
    const preview = await (await (await ana.run('shop', { tab: 'items' })).press('Sell')).press('Sell duplicates');
    expect(preview.text).toMatch(/Potion ×2 → 30 Gold.*Sword ×3 → 180 Gold.*5 items for 210 Gold.*1 locked item/s);
    expect((await ana.holdings()).gold).toBe(500);
    await Promise.all([preview.press('Confirm'), preview.press('Confirm')]);
    expect(await ana.holdings()).toEqual({ gold: 710, potion: 1, sword: 1, bow: 2 });
  });

  test('selling by rarity previews first and skips locked items', async () => {
    const ana = await collector();
    await (await card(ana, 'Early Bird Potion')).press('Lock');
    const preview = await (await ana.run('sell')).pick('Common');
    expect(preview.text).toContain('4 items for 240 Gold');
    await preview.press('Confirm');
    expect(await ana.holdings()).toEqual({ gold: 740, potion: 3, bow: 2 });
  });

  test.each([
    ['an item is gained', (ana) => ana.give({ sword: 1 })],
    ['an item is locked', async (ana) => (await card(ana, 'Iron Sword')).press('Lock')],
    ['prices change', (ana) => ana.server.reseed(adventurer((data) => Object.assign(data, { resale: 10 })))],
  ])('when %s after the preview, nothing is sold and it is shown again', async (_what, change) => {
    const ana = await collector();
    const preview = await (await ana.run('sell')).pick('Common');
    await change(ana);
    const again = await preview.press('Confirm');
    expect([again.text, (await ana.holdings()).gold]).toEqual([expect.stringContaining('nothing was sold'), 500]);
    expect((await again.press('Confirm')).text).toContain('Sold');
  });
});

describe('locks and cards', () => {
  test('a locked item cannot be sold until it is unlocked', async () => {
    const ana = await collector();
    const locked = await (await card(ana, 'Iron Sword')).press('Lock');
    expect(locked.button('Sell 1 · 60 Gold').disabled).toBe(true);
    expect((await ana.run('inventory')).text).toContain('Iron Sword ×4 🔒');
    const refusal = await ana.run('sell', { item: 'sword' });
    await (await refusal.press('See in inventory')).press('Unlock');
    await ana.run('sell', { item: 'sword' });
    expect((await ana.holdings()).sword).toBe(3);
  });

  test('a locked item is not spent as part of a price', async () => {
    const ana = await collector((data) => {
      data.pets[0].price = { gold: 1, sword: 1 };
      data.boxes[0].price = { sword: 1 };
    });
    await (await card(ana, 'Iron Sword')).press('Lock');
    const before = await ana.holdings();
    expect((await ana.buy({ magpie: 1 })).text).toContain('is locked');
    expect((await ana.run('open', { box: 'standard' })).text).toContain('is locked');
    expect((await (await ana.run('shop', { tab: 'pets' })).pick('Magpie')).button('Buy now').disabled).toBe(true);
    expect(await ana.holdings()).toEqual(before);
  });

  test("a consumable's card uses it, unless it is locked, and its perk applies until it wears off", async () => {
    const ana = await collector();
    const locked = await (await card(ana, 'Early Bird Potion')).press('Lock');
    expect(locked.button('Use').disabled).toBe(true);
    expect((await ana.run('use', { item: 'potion' })).text).toContain('is locked');
    await (await locked.press('Unlock')).press('Use');
    expect((await ana.run('inventory')).text).toMatch(/Potion ×2.*\+50% daily reward.*wears off/s);
    expect((await ana.run('daily')).text).toContain('received 150 Gold');
    bot.now = new Date(bot.now.getTime() + 48 * 3_600_000);
    expect((await ana.run('daily')).text).toContain('received 100 Gold');
  });

  test("a box's card opens it", async () => {
    const ana = await bot.player();
    await ana.give({ raven: 2 });
    await (await card(ana, 'The Raven')).press('Open 2');
    expect(await ana.itemCount()).toBe(6);
  });

  test("another player's cards can be looked at, and offer nothing to do", async () => {
    const ana = await collector();
    const shown = await (await ana.server.join('Ben').run('inventory', { user: ana.id })).pick('Iron Sword');
    expect([shown.text, shown.buttons]).toEqual([expect.stringContaining('They own\n4'), ['Back', 'See in shop']]);
  });
});
