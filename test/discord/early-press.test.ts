import { expect, test } from 'vitest';
import { discordNow } from '../../src/playground/standin/snowflake.ts';
import { packForm } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { curios, productPage } from '../support/curios.ts';
import { offerAt } from '../support/deal.ts';
import { traders, typeLine } from '../support/trade.ts';

const bot = useBot();

/** Presses so long after the redraw by Discord's clock, however slow this machine is. */
function pressAfter(milliseconds, reply, label, player = reply.player) {
  const message = { ...reply.message, editedAt: new Date(discordNow().getTime() - milliseconds).toISOString() };
  bot.discord.readingMs = 0;
  const pressed = player.perform({ type: 'press', message, customId: reply.button(label).custom_id });
  bot.discord.readingMs = 4_000;
  return pressed;
}

const cardOf = async (ana, name) => (await ana.run('inventory')).pick(name);

test.each([
  ['the next level', /^Buy now/, async (ana) => (await productPage(ana, 'upgrades', 'Club Card')).press('Buy now')],
  ['a box', /^Buy and open/, (ana) => productPage(ana, 'boxes', 'Crate')],
  ['a checkout', 'Checkout', async (ana) => (await productPage(ana, 'items', 'Ring')).press('Add to cart')],
  ['a sale', 'Confirm', async (ana) => (await ana.run('sell')).press('Sell duplicates')],
  ['the Deal', 'Deal', (ana) => offerAt(ana, 'paid')],
  ['a top-up', 'Accept', (ana) => packForm(ana, 'Pouch')],
  ['a use', 'Use', (ana) => cardOf(ana, 'Voucher')],
  ['the undoing of a lock', 'Unlock', async (ana) => (await cardOf(ana, 'Ring')).press('Lock')],
])('the second half of a double click does not take %s, and a later press does', async (_what, label, reach) => {
  const ana = await bot.player(curios());
  await ana.give({ ring: 3, voucher: 1 });
  const redrawn = await reach(ana);
  expect(redrawn.message.editedAt).toBeDefined();
  const { version } = await ana.state();

  expect((await pressAfter(150, redrawn, label)).messages).toEqual([]);
  expect((await ana.state()).version).toBe(version);
  await pressAfter(500, redrawn, label);
  expect((await ana.state()).version).toBeGreaterThan(version);
});

test('a button knows when it was drawn, in case Discord does not say', async () => {
  const ana = await bot.player(curios());
  const page = await productPage(ana, 'upgrades', 'Club Card');
  const customId = page.button('Buy now').custom_id;
  const press = () => ana.perform({ type: 'press', message: { ...page.message, editedAt: undefined }, customId });
  bot.discord.readingMs = 0;
  await press();
  expect((await ana.holdings()).card).toBeUndefined();
  bot.discord.readingMs = 600;
  await press();
  expect((await ana.holdings()).card).toBe(1);
});

test('a press that only looks around is taken at once', async () => {
  const page = await productPage(await bot.player(curios()), 'items', 'Ring');
  expect((await pressAfter(0, page, 'Back')).text).toContain('Medal');
});

test('for 3 s after the other side changes a trade, Accept only points the change out', async () => {
  const { ana, ben, offer, holdings } = await traders(bot);
  const before = await holdings();
  const changed = await typeLine(await offer(), 'asked', 'cash', '40', ana);
  expect(changed.text).toMatch(/\$40\.00.*✏️/);
  expect(changed.text).not.toMatch(/Cloak.*✏️/);

  for (const milliseconds of [100, 2_500]) {
    const pointedOut = await pressAfter(milliseconds, changed, 'Accept', ben);
    expect([pointedOut.isPublic, pointedOut.text]).toEqual([false, expect.stringContaining('Added $40.00')]);
  }
  expect(await holdings()).toEqual(before);
  await pressAfter(3_000, changed, 'Accept', ben);
  expect(await ben.holdings()).toEqual({ cash: 1000, ring: 1 });
});
