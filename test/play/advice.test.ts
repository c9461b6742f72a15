import { expect, test } from 'vitest';
import { openPool, packForm, setCap, travel } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { curios, productPage } from '../support/curios.ts';

const bot = useBot();

/** Presses or picks each in turn. */
async function follow(reply, ...steps) {
  let shown = reply;
  for (const step of steps) shown = await (step.pick ? shown.pick(step.pick) : shown.press(step));
  return shown;
}

const pick = (label) => ({ pick: label });
const PAY = ['Fill in pretend details', 'Accept'];
const broke = (ana) => ana.spend({ cash: 20_000 });
const withoutIncome = (data) => Object.assign(data, { daily: undefined, deals: undefined });
const buyMedal = (ana) => ana.buy({ medal: 1 });
const lockRing = async (ana) => follow(await ana.run('inventory'), pick('Ring'), 'Lock');

/** `attempt` is refused with `advice`. After `steps` from that refusal, and `again` if given, the player `holds` this. */
const REFUSALS = {
  'no money, and a daily to claim': {
    before: broke,
    attempt: buyMedal,
    advice: /\$1\.00 more.*daily/,
    steps: ['Daily', 'Cart', 'Checkout'],
    holds: { medal: 1 },
  },
  'no money, and spares to sell': {
    shop: withoutIncome,
    before: async (ana) => [await broke(ana), await ana.give({ ring: 2 })],
    attempt: buyMedal,
    advice: /items to \/sell/,
    steps: ['Sell', 'Sell duplicates', 'Confirm'],
    again: (ana) => ana.run('checkout'),
    holds: { medal: 1 },
  },
  'too little of a currency that a pack gives': {
    shop: ({ items }) => Object.assign(items[1], { price: { gold: 105 } }),
    attempt: buyMedal,
    advice: /\/topup/,
    steps: ['Top up', pick('Pouch'), ...PAY],
    again: (ana) => ana.run('checkout'),
    holds: { medal: 1, gold: 5 },
  },
  'none of a currency that only a deal pays': {
    shop: ({ currencies, items, deals }) => {
      currencies.push({ id: 'winnings', name: 'Show Winnings' });
      items[1].price = { winnings: 1 };
      Object.assign(deals[1], { currency: 'winnings', cases: [10, 20, 30, 40] });
    },
    attempt: buyMedal,
    advice: /\/deal, at Free/,
    steps: ['Deal or No Deal', '1', '2', 'Deal'],
    again: (ana) => ana.run('checkout'),
    holds: { medal: 1 },
  },
  'none of an item that is part of a price': {
    shop: ({ items }) => Object.assign(items[1], { price: { ring: 1 } }),
    attempt: buyMedal,
    advice: /See Ring in the shop/,
    steps: ['Ring', 'Buy now', /^Cart/, 'Checkout'],
    holds: { medal: 1 },
  },
  'a used-up pack': {
    shop: ({ packs }) => Object.assign(packs[0], { limit: 1 }),
    attempt: async (ana) => {
      const [first, second] = [await packForm(ana, 'Pouch'), await packForm(ana, 'Pouch')];
      await first.press('Accept');
      return second.press('Accept');
    },
    advice: /another pack/,
    steps: ['Top up', pick('Bundle'), ...PAY],
    holds: { crate: 2 },
  },
  'a pack asked for in /buy': {
    attempt: (ana) => ana.run('buy', { item: 'pouch' }),
    advice: /\/topup/,
    steps: ['Top up', pick('Pouch'), ...PAY],
    holds: { gold: 110 },
  },
  'an item that only a box drops': {
    shop: ({ boxes }) => Object.assign(boxes[0].prizes[0], { id: 'pastry' }),
    attempt: (ana) => ana.run('buy', { item: 'pastry' }),
    advice: /Crate can drop it/,
    steps: ['Crate', /^Buy and open/],
    holds: { pastry: 1 },
  },
  'a Gambling box asked for in /buy': {
    attempt: (ana) => ana.run('buy', { item: 'pool' }),
    advice: /as you \/open/,
    steps: ['Go to it', /^Open ·/],
    holds: { ring: 1 },
  },
  'no slots': {
    shop: (data) => Object.assign(data, { slots: 2 }),
    before: (ana) => ana.give({ ring: 1, salt: 1, pastry: 1 }),
    attempt: buyMedal,
    advice: /Free 2 slots/,
    steps: ['Inventory', pick('Ring'), /^Sell 1/],
    again: async (ana) => [await ana.run('sell', { item: 'salt' }), await ana.run('checkout')],
    holds: { medal: 1 },
  },
  'a locked item': {
    before: async (ana) => [await ana.give({ ring: 2 }), await lockRing(ana)],
    attempt: (ana) => ana.run('sell', { item: 'ring' }),
    advice: /Unlock it/,
    steps: ['See in inventory', 'Unlock', /^Sell 1/],
    holds: { ring: 1 },
  },
  'too few to sell': {
    before: (ana) => ana.give({ pastry: 2 }),
    attempt: (ana) => ana.run('sell', { item: 'pastry', quantity: 3 }),
    advice: /only 2/,
    steps: ['See in inventory', /^Sell all/],
    holds: { cash: 20_200 },
  },
  'no box to open': {
    attempt: (ana) => ana.run('open', { box: 'crate' }),
    advice: /Look for it in \/shop/,
    steps: ['Shop', /^Buy and open/],
    holds: { ring: 1 },
  },
  'too few boxes': {
    before: (ana) => ana.give({ crate: 2 }),
    attempt: (ana) => ana.run('open', { box: 'crate', count: 3 }),
    advice: /Open those/,
    steps: ['Open 2'],
    holds: { ring: 2 },
  },
  'a box given to /use': {
    before: (ana) => ana.give({ crate: 1 }),
    attempt: (ana) => ana.run('use', { item: 'crate' }),
    advice: /\/open/,
    steps: ['My boxes', pick('Crate')],
    holds: { ring: 1 },
  },
  'none to use': {
    attempt: (ana) => ana.run('use', { item: 'voucher' }),
    advice: /\/shop/,
    steps: ['Shop', 'Items', pick('Voucher'), 'Buy now'],
    again: (ana) => ana.run('use', { item: 'voucher' }),
    holds: { crate: 1 },
  },
  'a price that has changed': {
    attempt: async (ana) => {
      const page = await productPage(ana, 'items', 'Ring');
      await ana.server.reseed(curios(({ items }) => Object.assign(items[0], { price: { cash: 11 } })));
      return page.press('Buy now');
    },
    advice: /another look/,
    steps: ['See the price', 'Buy now'],
    holds: { ring: 1, cash: 18_900 },
  },
  'more than the limit': {
    attempt: (ana) => ana.run('buy', { item: 'medal', quantity: 2 }),
    advice: /1 more\. Buy fewer/,
    again: buyMedal,
    holds: { medal: 1 },
  },
  'a spending cap': {
    before: async (ana) => [await setCap(ana, '10'), await openPool(ana)],
    attempt: openPool,
    advice: /<t:\d+/,
    again: (ana) => {
      travel(bot, 12);
      return openPool(ana);
    },
    holds: { ring: 2 },
  },
};

test.each(Object.entries(REFUSALS))('the advice for %s works', async (_name, refusal) => {
  const { shop, before, attempt, advice, steps = [], again, holds } = refusal;
  const ana = await bot.player(curios(shop));
  await before?.(ana);
  const refused = await attempt(ana);
  expect(refused.text).toMatch(advice);
  expect(await ana.holdings()).not.toMatchObject(holds);
  await follow(refused, ...steps);
  await again?.(ana);
  expect(await ana.holdings()).toMatchObject(holds);
});

test('a shortfall does not advise a pack that is used up, or items that are locked', async () => {
  const shop = curios(({ items, packs }) => {
    Object.assign(items[0], { sell: { gold: 1 } });
    items[1].price = { gold: 500 };
    packs[0].limit = 1;
  });
  const ana = await bot.player(shop);
  await (await packForm(ana, 'Pouch')).press('Accept');
  await ana.give({ ring: 2 });
  await lockRing(ana);
  const refused = await buyMedal(ana);
  expect([refused.text, refused.buttons]).toEqual([expect.stringContaining('something cheaper'), ['Cart', 'Shop']]);
});

test('a trade that does not fit says how many slots to free, and then goes through', async () => {
  const server = await bot.server(curios((data) => Object.assign(data, { slots: 1 })));
  const [ana, ben] = [server.join('Ana'), server.join('Ben')];
  await Promise.all([ana.give({ ring: 1 }), ben.give({ salt: 1 })]);
  const offer = await ana.run('trade', { user: ben.id, give: 'ring' });
  const refused = await offer.press('Accept', ben);
  expect(refused.text).toContain('Free 1 slot in /inventory');
  await follow(refused, 'Inventory', pick('Salt · Pepper'), /^Sell 1/);
  await offer.press('Accept', ben);
  expect(await ben.holdings()).toMatchObject({ ring: 1 });
});
