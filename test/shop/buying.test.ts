import { describe, expect, test } from 'vitest';
import { freshLuck, withLuck } from '../../src/engine/game/luck.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

const adventurer = (change) => example('adventurer', change);
const entry = (data, id) => [data.items, data.upgrades, data.pets, data.boxes].flat().find((each) => each.id === id);
const having = (id, keys) => adventurer((data) => Object.assign(entry(data, id), keys));
const panel = async (player, tab, name) => (await player.run('shop', { tab })).pick(name);
const travel = (hours) => {
  bot.now = new Date(bot.now.getTime() + hours * 3_600_000);
};

describe('tabs', () => {
  test('five tabs sit side by side, each with the balance on top', async () => {
    let shop = await (await bot.server()).join().run('shop', { tab: 'boxes' });
    const tabs = ['Boxes', 'Items', 'Upgrades', 'Pets', 'Gambling'];
    expect(shop.buttons.slice(0, 5)).toEqual(tabs);
    for (const tab of tabs) {
      shop = await shop.press(tab);
      expect(shop.text).toMatch(new RegExp(`· ${tab}\nBalance: \\$50\\.00`));
    }
    expect(shop.buttons).toContain('Deal or No Deal');
  });

  test('empty tabs are hidden', async () => {
    const ana = await bot.player(adventurer());
    const front = await ana.run('shop');
    expect(front.buttons).not.toContain('Boxes');
    const shop = await front.press('Items');
    expect(shop.buttons.slice(0, 5)).toEqual(['Items', 'Upgrades', 'Pets', 'Gambling', 'Cart']);
    expect(shop.choices).toEqual(['Early Bird Potion', 'Iron Sword', 'Yew Bow']);
    expect((await ana.suggest('shop', 'tab', '')).map(({ value }) => value)).not.toContain('boxes');
  });

  test('a panel gives the details, and is refreshed after buying and selling', async () => {
    const ana = await bot.player(adventurer());
    const sword = await panel(ana, 'items', 'Iron Sword');
    expect(sword.text).toMatch(/Balance: 500 Gold.*Price\n100 Gold\nYou own\n0.*Sells for\n60 Gold\nStats\ndamage 12/s);
    const bought = await sword.press('Buy now');
    expect(bought.message.id).toBe(sword.message.id);
    expect(bought.text).toMatch(/Bought Iron Sword for 100 Gold.*Balance: 400 Gold.*You own\n1/s);
    const sold = await bought.press('Sell 1 · 60 Gold');
    expect(sold.text).toMatch(/Sold Iron Sword for 60 Gold.*Balance: 460 Gold.*You own\n0/s);
  });

  test('buying is disabled when it cannot be afforded', async () => {
    const ana = await bot.player(adventurer((data) => Object.assign(data, { start: { gold: 79 } })));
    for (const [tab, name, label] of [
      ['items', 'Iron Sword', 'Buy now'],
      ['upgrades', 'Satchel', 'Buy now'],
      ['pets', 'Magpie', 'Add to cart'],
      ['gambling', 'Premium Pool', 'Open · 120 Gold'],
    ]) {
      const shown = await panel(ana, tab, name);
      expect([shown.button(label).disabled, shown.text]).toEqual([true, expect.stringContaining('You need')]);
    }
  });

  test('a shortfall that a pack can cover leads to the packs', async () => {
    const box = await panel(await bot.player(example('card-game')), 'boxes', 'Cosmetic Box');
    expect(box.text).toContain('You need 300 Credits more. /topup');
    expect((await box.press('Top up')).text).toContain('Pouch of Credits');
  });

  test('"Buy now" clicked twice buys once, and leaves the cart alone', async () => {
    const ana = await bot.player(adventurer());
    await ana.run('buy', { item: 'potion' });
    const sword = await panel(ana, 'items', 'Iron Sword');
    await Promise.all([sword.press('Buy now'), sword.press('Buy now')]);
    expect(await ana.holdings()).toEqual({ gold: 400, potion: 1, sword: 1 });
    expect((await ana.run('cart')).text).toContain('Total: 25 Gold');
  });

  test('"Buy now" charges no price but the one that it showed', async () => {
    const ana = await bot.player(adventurer());
    const sword = await panel(ana, 'items', 'Iron Sword');
    await ana.server.reseed(having('sword', { price: { gold: 101 } }));
    const refusal = await sword.press('Buy now');
    expect(await ana.holdings()).toEqual({ gold: 500, potion: 1 });
    expect((await refusal.press('See the price')).text).toContain('101 Gold');
  });

  test('alternative prices work in the panel, in the cart and on the receipt', async () => {
    const ana = await bot.player(example('card-game'));
    await ana.give({ credits: 175 });
    await (await panel(ana, 'boxes', 'Card Box')).press('Add to cart · 100 Gold');
    const receipt = await ana.buy({ 'card-box': 1 });
    expect(receipt.text).toMatch(/Card Box at 100 Gold.*Card Box at 175 Credits.*Total: 100 Gold \+ 175 Credits/s);
    expect(await ana.holdings()).toEqual({ cash: 2000, gold: 200, 'card-box': 2 });
  });

  test('the odds and the commitment are at hand wherever a box is bought, and the receipt keeps it', async () => {
    const ana = await bot.player();
    const box = await panel(ana, 'boxes', 'The Raven');
    const [commitment] = box.text.match(/[0-9a-f]{64}/);
    const cart = await box.press('Add to cart');
    for (const shown of [box, cart]) expect((await shown.press('Odds')).text).toContain('Third Eye');
    expect(cart.text).toContain(commitment);
    await cart.press('Checkout');
    const state = withLuck(freshLuck(bot.entropy));
    await bot.game.act(ana.actor, {
      kind: defineOperation('new-secret', 'none'),
      decide: () => ({ state, outcome: null }),
    });
    expect((await ana.run('shop', { tab: 'boxes' })).text).not.toContain(commitment);
    expect((await (await ana.run('history')).pick(/Paid/)).text).toContain(commitment);
  });

  test('autocomplete narrows with each keystroke, and widens again', async () => {
    const ana = await bot.player(adventurer());
    const found = async (typed) => (await ana.suggest('buy', 'item', typed)).map(({ value }) => value);
    expect(await found('ir')).toEqual(['sword', 'potion']);
    expect(await found('ird')).toEqual(['potion']);
    expect(await found('iron ')).toEqual(['sword']);
    expect(await found('iron s')).toEqual(['sword']);
    expect(await found('ir')).toEqual(['sword', 'potion']);
  });
});

describe('items and slots', () => {
  test('an item is one stack whether from the kit, bought or won, and costs exactly its price', async () => {
    const ana = await bot.player(having('standard', { prizes: [{ id: 'potion' }] }));
    await ana.buy({ potion: 2 });
    await ana.run('open', { box: 'standard', instant: true });
    expect(await ana.holdings()).toEqual({ gold: 410, potion: 4 });
    const card = await (await ana.run('inventory')).pick('Early Bird Potion');
    expect(card.text).toMatch(/You own\n4.*When used\n\+50% daily reward for 48 hours/s);
  });

  test.each([
    ['is unaffordable', { bow: 3, potion: 3 }, 'You need 25 Gold more'],
    ['does not fit', { bow: 1, sword: 1 }, 'would take 3 slots, and you have 2'],
  ])('a purchase that %s changes no wallet, inventory, stock or cart', async (_why, goods, words) => {
    const ana = await bot.player(adventurer());
    for (const [item, quantity] of Object.entries(goods)) await ana.run('buy', { item, quantity });
    const { text: cart } = await ana.run('cart');
    expect((await ana.run('checkout')).text).toContain(words);
    expect(await ana.holdings()).toEqual({ gold: 500, potion: 1 });
    expect((await ana.run('cart')).text).toBe(cart);
    expect((await panel(ana, 'items', 'Yew Bow')).text).toContain('3 in stock');
  });

  test('a prize may exceed the slots, after which only held items can be bought', async () => {
    const ana = await bot.player(
      adventurer((data) => {
        Object.assign(data, { slots: 1, allowProfit: true });
        entry(data, 'standard').prizes = [{ id: 'sword' }];
      }),
    );
    await ana.run('open', { box: 'standard', instant: true });
    expect((await ana.run('inventory')).text).toContain('2 of 1 slot used');
    expect((await ana.buy({ sword: 1 })).text).toContain('Thank you');
    const bow = await panel(ana, 'items', 'Yew Bow');
    expect([bow.button('Buy now').disabled, bow.text]).toEqual([true, expect.stringContaining('Free 2 slots')]);
  });

  test('slots bought in the same cart count', async () => {
    const ana = await bot.player(adventurer());
    await ana.buy({ sword: 1, bow: 1, satchel: 1 });
    expect((await ana.run('inventory')).text).toContain('3 of 4 slots used');
  });
});

describe('upgrades, pets and perks', () => {
  test('an upgrade rises level by level, each at its own price and with its own perks', async () => {
    const ana = await bot.player(adventurer());
    const first = await (await panel(ana, 'upgrades', 'Satchel')).press('Buy now');
    expect(first.text).toMatch(/Balance: 420 Gold.*Price\n200 Gold.*Level 1 of 2/s);
    const second = await first.press('Buy now');
    expect([second.text, second.buttons]).toEqual([
      expect.stringContaining('Top level'),
      expect.not.arrayContaining(['Buy now']),
    ]);
    expect((await ana.run('inventory')).text).toMatch(/Balance: 220 Gold.*1 of 7 slots used/s);
    expect((await ana.run('buy', { item: 'satchel' })).text).toContain('goes up to level 2');
  });

  test('two levels in one cart cost both prices', async () => {
    const ana = await bot.player(adventurer());
    expect((await ana.buy({ satchel: 2 })).text).toMatch(
      /\(level 1\) at 80 Gold.*\(level 2\) at 200 Gold.*Total: 280/s,
    );
    expect(await ana.holdings()).toEqual({ gold: 220, potion: 1, satchel: 2 });
  });

  test('a level won while one is in the cart is not bought at the old price', async () => {
    const ana = await bot.player(adventurer());
    const cart = await ana.run('buy', { item: 'satchel' });
    await ana.give({ satchel: 1 });
    expect((await cart.press('Checkout')).text).toMatch(/Nothing was charged.*\(level 2\) at 200 Gold/s);
  });

  test('a pet is owned once', async () => {
    const ana = await bot.player(adventurer());
    expect((await ana.run('buy', { item: 'magpie', quantity: 2 })).text).toContain('only one');
    await ana.run('buy', { item: 'magpie' });
    expect((await ana.run('buy', { item: 'magpie' })).text).toContain('only one');
    await (await panel(ana, 'pets', 'Magpie')).press('Buy now');
    expect((await ana.run('checkout')).text).toContain('Magpie · already yours');
    await ana.run('checkout');
    expect(await ana.holdings()).toEqual({ gold: 200, potion: 1, magpie: 1 });
  });

  test('the first pet stays active until another is chosen, and only its perks count', async () => {
    const hen = { id: 'hen', name: 'Hen', price: { gold: 20 }, perks: { dailyBonus: 12.5 } };
    const ana = await bot.player(adventurer((data) => data.pets.unshift(hen)));
    await ana.buy({ magpie: 1 });
    expect((await ana.buy({ hen: 1 })).text).toContain('Total: 19 Gold');
    expect((await ana.run('daily')).text).toContain('received 100 Gold');

    const card = await (await (await ana.run('inventory')).pick('Hen')).press('Make active');
    expect(card.button('Make active').disabled).toBe(true);
    travel(24);
    expect((await ana.run('daily')).text).toContain('received 112 Gold');
    expect((await ana.buy({ sword: 1 })).text).toContain('Total: 100 Gold');
  });

  test('a discount rounds the unit price up, and touches neither Gambling nor resale', async () => {
    const ana = await bot.player(adventurer());
    await ana.give({ magpie: 1 });
    expect((await ana.buy({ potion: 10 })).text).toContain('at 24 Gold = 240 Gold');
    expect((await panel(ana, 'items', 'Iron Sword')).text).toContain('~~100 Gold~~ 95 Gold');
    expect((await ana.run('open', { box: 'standard', instant: true })).text).toContain('Paid 40 Gold');
    expect((await ana.run('sell', { item: 'potion' })).text).toContain('for 15 Gold');
  });

  test('slots add up, and of the other perks the largest applies', async () => {
    const ana = await bot.player(
      adventurer((data) => {
        entry(data, 'satchel').levels[0].perks = { slots: 2, discount: 7.5, dailyBonus: 10 };
        entry(data, 'magpie').perks = { slots: 3, discount: 5, dailyBonus: 20 };
      }),
    );
    await ana.give({ satchel: 1, magpie: 1 });
    expect((await ana.run('inventory')).text).toContain('+5 slots · +20% daily reward · 7.5% off');
  });

  test('a starting kit and a daily give a pet once and an upgrade to its top level, then their fallbacks', async () => {
    const kits = { start: { magpie: 2, satchel: 3 }, daily: { magpie: 1 } };
    const ana = await bot.player(adventurer((data) => Object.assign(data, kits)));
    expect(await ana.holdings()).toEqual({ magpie: 1, satchel: 2, gold: 70 });
    expect((await ana.run('daily')).text).toContain('Magpie is already yours, so the spare became 50 Gold');
    expect(await ana.holdings()).toEqual({ magpie: 1, satchel: 2, gold: 120 });
  });
});

describe('Gambling', () => {
  // A pool with one prize makes the result certain, and often profitable.
  const sureThing = (id, keys = {}) => ({ ...having('standard', { prizes: [{ id }], ...keys }), allowProfit: true });
  const again = async (player) => player.run('open', { box: 'standard', instant: true });

  test('the pools show a fixed price and weighted prizes', async () => {
    const { text } = await (await bot.player(adventurer())).run('shop', { tab: 'gambling' });
    expect(text).toMatch(
      /Standard Pool · 40 Gold.*10 Gold 50% · ⚪ Early Bird Potion 35%.*Premium Pool · 120 Gold.*🟢 Magpie 5%/s,
    );
  });

  test('a pool is reached from /inventory, opens once on a double click, and refreshes its panel', async () => {
    const ana = await bot.player(sureThing('sword'));
    const pool = await (await ana.run('inventory')).pick('Standard Pool');
    const [first] = await Promise.all([pool.press('Open 5 · 200 Gold'), pool.press('Open 5 · 200 Gold')]);
    expect(await ana.holdings()).toEqual({ gold: 300, potion: 1, sword: 5 });
    expect(first.messages[0].embeds[0].description).toContain('300 Gold');
  });

  test('an upgrade prize levels up at no extra charge, then pays its fallback', async () => {
    const ana = await bot.player(sureThing('satchel'));
    await again(ana);
    expect((await ana.run('inventory')).text).toMatch(/Balance: 460 Gold.*1 of 4 slots.*Satchel · level 1/s);
    const { text } = await ana.run('open', { box: 'standard', count: 3, instant: true });
    expect(text).toContain('Satchel is at its top level, so 2 spares became 40 Gold');
    expect(await ana.holdings()).toEqual({ gold: 380, potion: 1, satchel: 2 });
  });

  test('a pet won twice in one opening is owned once', async () => {
    const ana = await bot.player(sureThing('magpie'));
    await ana.run('open', { box: 'standard', count: 2, instant: true });
    expect(await ana.holdings()).toEqual({ gold: 470, potion: 1, magpie: 1 });
  });

  test('an opening whose fallback could overfill a holding is refused, whatever it would have drawn', async () => {
    const ana = await bot.player(having('standard', { prizes: [{ id: 'potion', weight: 1e9 }, { id: 'magpie' }] }));
    await ana.give({ magpie: 1, gold: 10 ** 15 - 500 });
    expect((await again(ana)).text).toContain('limit of 10^15');
  });

  test('an alternative price is paid only when chosen, and "Open again" keeps to it', async () => {
    const data = sureThing('sword', { price: [{ gold: 600 }, { gem: 2 }] });
    data.currencies.push({ id: 'gem', name: 'Gems' });
    const ana = await bot.player(data);
    await ana.give({ gem: 6 });
    const offer = await again(ana);
    expect([offer.isPublic, (await ana.holdings()).gem]).toEqual([false, 6]);
    await offer.press('Open · 2 Gems');
    await ana.give({ gold: 700 });
    await (await ana.run('open', { box: 'standard', pay: 'gems', instant: true })).press('Open again · 2 Gems');
    expect(await ana.holdings()).toEqual({ gold: 1200, potion: 1, sword: 3 });
  });

  test('after a change of price, old buttons charge nothing and offer the new one', async () => {
    const ana = await bot.player(sureThing('sword'));
    const opening = await again(ana);
    const pool = await panel(ana, 'gambling', 'Standard Pool');
    await ana.server.reseed(sureThing('sword', { price: { gold: 45 } }));
    for (const refusal of [await opening.press('Open again · 40 Gold'), await pool.press('Open · 40 Gold')]) {
      expect([refusal.text, refusal.buttons[0]]).toEqual([
        expect.stringContaining('Nothing was charged'),
        'Open · 45 Gold',
      ]);
    }
    expect((await ana.holdings()).gold).toBe(460);
  });

  test('"Open again" after a box that was owned shows its price, and charges no other', async () => {
    const ana = await bot.player(sureThing('sword'));
    await ana.give({ standard: 1 });
    const opening = await again(ana);
    expect((await ana.holdings()).gold).toBe(500);
    const offer = await opening.press('Open again · 40 Gold');
    expect([offer.buttons[0], (await ana.holdings()).gold]).toEqual(['Open · 40 Gold', 500]);
  });
});
