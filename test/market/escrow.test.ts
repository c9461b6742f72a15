import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { marketplace, marketShop, place, worth } from '../support/market.ts';
import { bazaar } from '../support/trade.ts';

const bot = useBot();

const CANCEL = 'Cancel their orders';

test('an admin can take what a player has parked in orders, and both the player and the log are told', async () => {
  const { ana, admin } = await marketplace(bot);
  const take = (item, amount) => admin.run('admin take', { user: ana.id, item, amount });
  await place(ana, 'sell', 900, 3);
  await place(ana, 'buy', 10, 1, 'cloak');
  expect(await admin.suggest('admin take', 'item', 'rin', { user: ana.id })).toHaveLength(1);
  expect((await take('lamp', '1')).buttons).not.toContain(CANCEL);

  const refused = await take('ring', '3');
  expect(refused.text).toMatch(/nothing was taken.*market orders: 3 × Ring\./s);
  expect((await refused.press(CANCEL)).text).toMatch(/Cancelled the market orders of .*3 × Ring/);
  expect((await take('ring', '3')).text).toContain('Took 3 × Ring');
  expect(await worth(ana)).toEqual([{ cash: '50.00' }, {}]);
  expect((await ana.run('history')).message.content).toContain('Cancelled by an admin');
  expect((await admin.run('admin audit')).text).toContain('cancelled the market orders of');
});

test('/admin inspect offers to cancel only while there are orders, and only those that it showed', async () => {
  const { ana, admin } = await marketplace(bot);
  const inspect = () => admin.run('admin inspect', { user: ana.id });
  expect((await inspect()).buttons).not.toContain(CANCEL);
  await place(ana, 'sell', 9, 2);
  const shown = await inspect();
  await place(ana, 'sell', 8);
  await shown.press(CANCEL);
  expect(await worth(ana)).toEqual([{ cash: '50.00', ring: '2' }, { ring: '1' }]);
});

test('an undo that is refused for listed goods leads to them', async () => {
  const { ana, admin } = await marketplace(bot);
  const granted = await admin.run('admin grant', { user: ana.id, item: 'cloak', amount: '1' });
  await place(ana, 'sell', 900, 1, 'cloak');
  await (await granted.press('Undo')).press(CANCEL);
  await granted.press('Undo');
  expect(await worth(ana)).toEqual([{ cash: '50.00', ring: '3' }, {}]);
});

test('a reseed counts each holder once, whether their copies are listed or not', async () => {
  const { ana, ben, previewReseed } = await marketplace(bot);
  await place(ana, 'sell', 9, 3);
  await place(ben, 'sell', 9);
  const preview = await previewReseed(marketShop({ items: bazaar().items.slice(1) }));
  expect(preview.text).toMatch(/2 players hold something.*held by 2 players/s);
});

test('a player does not lack what they have listed', async () => {
  const { ana, ben } = await marketplace(bot);
  await place(ana, 'sell', 9, 3);
  expect((await ana.run('compare', { user: ben.id })).text).not.toContain('Ring');
});
