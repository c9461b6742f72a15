import { expect, test } from 'vitest';
import { liveDesk } from '../../src/features/forms/api.ts';
import { filledIn } from '../../src/playground/standin/model.ts';
import { BOT_ROLE } from '../../src/playground/standin/payloads.ts';
import { adminShop } from '../support/admin.ts';
import { flat } from '../support/art.ts';
import { useBot } from '../support/bot.ts';
import { crowded } from '../support/catalogs.ts';

const bot = useBot();

const SHOP = {
  format: 1,
  name: 'Corner Shop',
  currencies: [{ id: 'coins', name: 'Coins' }],
  rarities: [
    { id: 'common', name: 'Common' },
    { id: 'rare', name: 'Rare' },
  ],
  daily: { coins: 10 },
  items: [
    { id: 'cup', name: 'Cup', rarity: 'common', price: { coins: 5 }, description: 'Chipped' },
    { id: 'jug', name: 'Jug', rarity: 'rare' },
  ],
  boxes: [{ id: 'crate', name: 'Crate', price: { coins: 50 }, odds: { common: 9, rare: 1 } }],
};

async function editor(data = SHOP) {
  const shop = await adminShop(bot, data);
  return {
    ...shop,
    stored: async () => (await liveDesk(bot.game, { guildId: shop.server.id })).document,
    /** Picks or presses each in turn, from the first screen. */
    open: async (...labels) => follow(await shop.boss.run('admin edit'), ...labels),
  };
}

async function follow(reply, ...labels) {
  for (const label of labels) reply = await (reply.buttons.includes(label) ? reply.press(label) : reply.pick(label));
  return reply;
}

const filled = ({ exchange }) =>
  Object.fromEntries(exchange.modal.components.map(({ component }) => [component.custom_id, filledIn(component)]));
const apply = async (form, inputs) => (await form.submit(inputs)).press('Apply');

test('an owner with no file starts a shop of their own, and sells a timed role', async () => {
  const { open, stored, role, ana } = await editor(null);
  const home = await open();
  expect(home.text).toContain('Start here');
  const applied = await apply(await home.press('New shop'), {
    name: 'Club',
    'currencies.0.name': 'Cash',
    start: '500',
    daily: '50 cash',
  });
  const next = await applied.press('Edit the shop');
  expect(next.text).toContain('give players something to buy');
  await apply(await next.press('Add a role'), {
    name: 'VIP Day',
    'use.role': role.id,
    'use.hours': '24',
    price: '200',
  });

  // The sample shop's `cash` has decimals, which an id keeps for good.
  expect(await stored()).toMatchObject({
    currencies: [{ id: 'cash-2', name: 'Cash' }],
    items: [{ id: 'vip-day', rarity: 'common', price: { 'cash-2': '200' }, use: { role: role.id, hours: '24' } }],
  });
  await ana.buy({ 'vip-day': 1 });
  await ana.run('use', { item: 'vip-day' });
  expect(ana.person.roleIds).toEqual([role.id]);
});

test('a form opens filled in, renames, clears what is emptied, and works after a restart', async () => {
  const { open, stored } = await editor();
  const form = await open('Items and roles', 'Cup', 'Name and look');
  expect(filled(form)).toEqual({ name: 'Cup', description: 'Chipped', emoji: '', art: '' });
  await bot.restart();
  const preview = await form.submit({ name: 'Mug', description: '' });
  expect((await stored()).items[0].name).toBe('Cup');
  await preview.press('Apply');
  expect((await stored()).items[0]).toEqual({ id: 'cup', name: 'Mug', rarity: 'common', price: { coins: '5' } });
});

test('a refused form comes back filled in, and keeps its picture, which can later be removed', async () => {
  const { open, stored } = await editor();
  const art = { name: 'pot.png', base64: (await flat(8, 8).png().toBuffer()).toString('base64') };
  const refused = await (await open('Add an item')).submit({ name: 'Pot', rarity: 'rare', price: '5 coin', art });
  expect(refused.text).toContain("Price: nothing, or more than one thing, is called 'coin'");
  const again = await refused.press('Fix the form');
  expect(filled(again)).toMatchObject({ name: 'Pot', rarity: 'rare', price: '5 coin' });
  await apply(again, { price: '5' });
  expect((await stored()).items[2]).toMatchObject({
    id: 'pot',
    rarity: 'rare',
    art: expect.stringMatching(/^\w{64}$/),
  });
  await open('Items and roles', 'Pot', 'Remove picture', 'Apply');
  expect((await stored()).items[2].art).toBeUndefined();
});

test('a form that is refused for its picture, or by the profit check, also comes back filled in', async () => {
  const { open } = await editor();
  const unreadable = await (await open('Add an item')).submit({
    name: 'Pot',
    art: { name: 'pot.png', base64: 'AAAA' },
  });
  expect(unreadable.text).toContain('pot.png could not be used');
  expect(filled(await unreadable.press('Fix the form')).name).toBe('Pot');
  const profitable = await (await open('Items and roles', 'Cup', 'Price')).submit({ sell: '9' });
  expect(profitable.buttons).not.toContain('Apply');
  expect(filled(await profitable.press('Fix the form'))).toMatchObject({ price: '5 Coins', sell: '9' });
});

test('changes that are valid only together become one version: a plain box turns into a booster', async () => {
  const { open, stored, server } = await editor();
  const refused = await (await open('Boxes', 'Crate', 'Booster slots', 'Add')).submit({ draws: '3', odds: 'common 1' });
  expect(refused.buttons).not.toContain('Apply');
  await apply(await follow(refused, 'Keep editing', 'Back', 'Back', 'Rarity and drops'), { odds: '' });
  expect((await stored()).boxes[0]).toEqual({
    id: 'crate',
    name: 'Crate',
    price: { coins: '50' },
    contents: [{ draws: '3', odds: { common: '1' } }],
  });
  expect((await bot.game.server(server.id)).catalogVersion).toBe(2);
});

test('pending changes can be reviewed or dropped', async () => {
  const { open } = await editor();
  const list = await open('Items and roles', 'Cup', 'Remove', 'Keep editing');
  expect(list.choices).toEqual(['Jug']);
  expect((await list.press('Review changes')).text).toContain("rarity 'common', which has no items");
  expect((await list.press('Drop changes')).choices).toEqual(['Cup', 'Jug']);
});

test('removing an item takes it out of the kit too', async () => {
  const { open, stored } = await editor({
    ...SHOP,
    start: { coins: 1, pot: 1 },
    items: [...SHOP.items, { id: 'pot', rarity: 'rare' }],
  });
  await open('Items and roles', 'pot', 'Remove', 'Apply');
  expect((await stored()).start).toEqual({ coins: '1' });
});

test('an old button follows its entry when the list has been reordered', async () => {
  const { open, stored } = await editor();
  const [list, form] = [await open('Items and roles'), await open('Items and roles', 'Cup', 'Price')];
  await apply(await open('Items and roles', 'Jug', 'Move'), { position: '1' });
  expect((await list.pick('Cup')).text).toContain('Chipped');
  await apply(form, { price: '7' });
  expect((await stored()).items.map(({ id, price }) => [id, price])).toEqual([
    ['jug', undefined],
    ['cup', { coins: '7' }],
  ]);
});

test('a long list is paged and searched', async () => {
  const { open } = await editor(crowded({ items: 300, boxes: 1 }));
  const list = await open('Items and roles');
  expect((await list.press(/Next/)).choices[0]).toBe('item-10');
  const found = await (await list.press('Find')).submit({ name: 'M-299' });
  expect((await found.pick('item-299')).text).toContain('Id: item-299');
});

test('the first screen warns of an item that nothing drops, a role above the bot and a missing permission', async () => {
  const roleId = '400000000000000009';
  const items = [...SHOP.items, { id: 'vip', rarity: 'common', use: { role: roleId } }];
  const { open, server } = await editor({ ...SHOP, items, boxes: [{ id: 'crate', odds: { common: 1 } }] });
  bot.discord.saveRole(server.guild, { id: roleId, name: 'VIP', position: 999 });
  const { text } = await open();
  expect(text).toContain('No box drops Jug.');
  expect(text).toMatch(new RegExp(`<@&${roleId}>.*above|above.*<@&${roleId}>`));
  bot.discord.saveRole(server.guild, { ...BOT_ROLE, managesRoles: false });
  expect((await open()).text).toContain('The bot lacks Manage Roles');
  expect((await (await editor()).open()).text).not.toContain('Needs care');
});

test('someone who is no longer an admin cannot submit a form', async () => {
  const { open, boss } = await editor();
  const form = await open('Add an item');
  boss.person.managesServer = false;
  expect((await form.submit({ name: 'Pot' })).text).toContain('Manage Server');
});

test('a quest is added, and narrowed to a rarity by its name', async () => {
  const { open, stored } = await editor();
  await apply(await open('Quests', 'Add'), {
    name: 'Lucky',
    every: 'weekly',
    do: 'draw',
    count: '2',
    reward: '5 coins',
  });
  const form = await open('Quests', 'Lucky', 'Task and reward');
  await apply(form, { ...filled(form), of: 'Rare' });
  expect((await stored()).quests).toEqual([
    { id: 'lucky', name: 'Lucky', every: 'weekly', do: 'draw', of: 'rare', count: '2', reward: { coins: '5' } },
  ]);
});

test('a profit is explained in the words of the forms, which lead to the way to keep it', async () => {
  const { boss, open } = await editor();
  const { text } = await boss.run('admin item', { name: 'Cup', sell: '6' });
  expect(text).toMatch(/money without end.*“Allow endless profit” in \/admin edit, under “Kit, daily and selling”/);
  expect(text).not.toContain('allowProfit');
  expect(JSON.stringify((await open('Kit, daily and selling')).exchange.modal)).toContain('Allow endless profit');
});

test('the first screen warns of a permission that only this channel takes away', async () => {
  const { open, server } = await editor();
  server.guild.channels[0].isReadOnly = true;
  expect((await open()).text).toContain('In this channel the bot lacks Send Messages');
});

const LIVELY = {
  ...SHOP,
  streak: [2, 3, 4, 5, 6, 7, 8].map((day) => ({ day, give: { coins: day } })),
  quests: [{ id: 'early', name: 'Early', every: 'weekly', do: 'daily', reward: { coins: 1 } }],
  income: { roles: [{ role: '400000000000000001', give: { coins: 2 } }], chat: { give: { coins: 1 } } },
  questsAtOnce: { daily: 1 },
  spawns: { box: 'crate' },
};

test('streaks, paid roles, quests and spawns are described in words of their own', async () => {
  const { open } = await editor(LIVELY);
  const streak = await open('Streak rewards');
  expect([streak.choices[0], streak.text]).toEqual(['Day 2', expect.stringMatching(/`1` .*: 2 · .*: 2 Coins/)]);
  expect((await open('Income', /roles/i)).text).toMatch(/<@&400000000000000001> · .*2 Coins/);
  expect((await open('Quests', 'Early')).text).toContain('What to do: Claim the daily reward');
  expect((await open('Spawns')).text).toContain('spawn-channel');
  expect((await open(/at once/i)).text).not.toContain('Boxes');
});

test('a preview names the day of a streak, or the one value of the spawns, that changes', async () => {
  const { open } = await editor(LIVELY);
  const streak = await (await open('Streak rewards', 'Day 8', 'Change')).submit({ give: '80 Coins' });
  expect(streak.text).toMatch(/Changed \(1\)\n.*streak day 8 \{ coins: 8 \} → \{ coins: 80 \}/);
  const spawns = await (await open('Spawns', 'Change')).submit({ seconds: '10' });
  expect(spawns.text).toMatch(/spawns\.seconds \S+ → 10/);
});
