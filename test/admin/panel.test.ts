import { expect, test } from 'vitest';
import { adminShop, latestPost } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';

import { curios } from '../support/curios.ts';

const bot = useBot();

const edition = (changes) => curios((data) => Object.assign(data, { daily: { cash: 3 } }, changes));

async function shopWithPanel() {
  const shop = await adminShop(bot, edition({}));
  await shop.boss.run('admin panel');
  return { ...shop, panel: latestPost(shop.ana) };
}

test('every button answers anyone in private, after a restart and after they delete their data', async () => {
  const { boss, ana, panel } = await shopWithPanel();
  await boss.run('admin code', { code: 'HI', item: 'gold', amount: '2' });
  await ana.run('balance');
  await (await ana.run('privacy delete')).press('Confirm');
  await bot.restart();
  expect(panel.buttons).toHaveLength(9);
  for (const label of panel.buttons) {
    const pressed = await panel.press(label);
    const reply = pressed.exchange.modal ? await pressed.submit({ code: 'hi' }) : pressed;
    expect(
      reply.messages.map(({ onlyFor }) => onlyFor),
      label,
    ).toEqual([ana.id]);
  }
  expect(await ana.holdings()).toEqual({ cash: 300, gold: 2 });
  expect((await boss.run('admin audit')).text).toContain('Boss posted a shop panel');
});

test('deleting data and pressing Daily again pays nothing more', async () => {
  const { ana, panel } = await shopWithPanel();
  expect((await panel.press('Daily')).text).toContain('$3.00');
  await (await ana.run('privacy delete')).press('Confirm');
  await panel.press('Daily');
  expect(await ana.holdings()).toEqual({});
});

test('a press shows the shop as it is now, and brings the panel up to date for everyone', async () => {
  const { server, boss, ana, panel } = await shopWithPanel();
  await server.reseed(
    edition({
      name: 'Night Market',
      boxes: [],
      packs: [],
      items: [{ id: 'ring', name: 'Ring', rarity: 'common', price: { cash: 11 } }],
    }),
  );
  const shown = await panel.press('Shop');
  expect([shown.isPublic, shown.text]).toEqual([false, expect.stringContaining('Night Market')]);
  expect((await panel.press(panel.buttons[0])).text).toMatch(/not on sale|no longer/);
  const redrawn = latestPost(ana);
  expect([redrawn.message.id, redrawn.text]).toEqual([panel.message.id, expect.stringContaining('Night Market')]);
  expect((await redrawn.press('Shop', boss)).messages.map(({ onlyFor }) => onlyFor)).toEqual([boss.id]);
});

test('a channel that refuses the panel is explained', async () => {
  const { server, boss } = await adminShop(bot);
  server.guild.channels[0].isReadOnly = true;
  expect((await boss.run('admin panel')).text).toContain('View Channel, Send Messages');
  expect(bot.refusals.splice(0)).toHaveLength(1);
  expect((await boss.run('admin audit')).text).toContain('None yet');
});
