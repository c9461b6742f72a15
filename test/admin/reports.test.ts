import { and, eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { holdings } from '../../src/engine/ledger/tables.ts';
import { recordAdminAction } from '../../src/features/admin/api.ts';
import { adminShop } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

test('stats give money made and spent by source, and the top boxes, for a period', async () => {
  const boxes = example('three-boxes', (data) => Object.assign(data.boxes[1], { payToOpen: true }));
  const { server, boss, ana, grant, take } = await adminShop(bot, boxes);
  await (await ana.buy({ geegee: 2 })).press('Open all');
  await grant('cash', '7');
  await boss.run('balance');
  bot.now = new Date('2027-03-13T12:00:00Z');
  await ana.run('daily');
  await ana.run('open', { box: 'raven', count: 2 });
  await server.join('Bo').run('open', { box: 'raven' });
  await take('cash', '0.50');

  const month = await boss.run('admin stats');
  expect(month.text).toContain('3 players, 3 active');
  expect(month.text).toContain('The Raven: 3 opened by 2 players\n📦 The GeeGee: 2 opened by 1 player');
  expect(month.text).toContain(
    'Players hold $154.50\nMade $167.00\nStarting kits: $150.00\nDailies: $10.00\nAdmin grants: $7.00\n' +
      'Spent $12.50\nOpenings: $9.00\nPurchases: $3.00\nAdmin takes: $0.50',
  );
  const day = await month.press('Last 24 hours');
  expect(day.text).toMatch(/2 active[\s\S]*Made \$60\.00[\s\S]*Spent \$9\.50/);
  expect(day.text).not.toContain('GeeGee');
});

test('the audit lists who did what, newest first and paged, and finds a holding changed from outside', async () => {
  const { server, boss, ana, grant } = await adminShop(bot);
  for (let amount = 1; amount <= 9; amount++) await grant('cash', String(amount));
  const audit = await boss.run('admin audit');
  expect(audit.text).toContain('The ledger balances');
  expect(audit.text).toContain('Boss granted $9.00 to Ana (#10)');
  expect((await audit.press('Older')).text.match(/\$\d/g)).toEqual(['$1']);

  const cash = and(eq(holdings.guildId, server.id), eq(holdings.userId, ana.id));
  await bot.game.db.update(holdings).set({ quantity: 1 }).where(cash);
  expect((await boss.run('admin audit')).text).toContain('holds 1 smallest units of `cash`, the ledger gives 9500');
  await bot.game.db.update(holdings).set({ quantity: 9500 }).where(cash);
});

test("the admin channel gets each action once, the command line's included, and none that was rolled back", async () => {
  const { server, boss, log, grant, postedIn } = await adminShop(bot);
  await grant('cash', '1');
  await boss.run('admin settings', { 'admin-channel': log.id });
  await grant('cash', '2');
  const reseed = (tx, version) =>
    recordAdminAction(bot.game, tx, { guildId: server.id }, { kind: 'reseed', version, name: '@everyone' }, bot.now);
  await reseed(bot.game.db, 2);
  await expect(bot.game.db.transaction((tx) => reseed(tx, 3).then(() => tx.rollback()))).rejects.toThrow();
  await boss.run('admin stats');
  await boss.run('admin stats');
  expect(postedIn(log).map((text) => text.replace(/^<t:\d+:R> · /, ''))).toEqual([
    'Every admin action is posted here.',
    `Boss changed settings. Admin channel: <#${log.id}>`,
    'Boss granted **$2.00** to Ana (#3)',
    'The command line applied **\\@everyone** as version 2',
  ]);
});

test('every screen is whole with the longest names and amounts, in many currencies', async () => {
  const entry = (prefix, n) => ({
    id: `${prefix}${n}`.padEnd(64, 'é'),
    name: `[x](https://example.com) @everyone ${n}`.padEnd(80, '*'),
  });
  const currencies = Array.from({ length: 12 }, (_, n) => entry('c', n));
  const start = Object.fromEntries(currencies.map(({ id }) => [id, 10 ** 14]));
  const { boss, ana, grant, take } = await adminShop(bot, {
    format: 1,
    name: 'Long',
    currencies,
    rarities: [{ id: 'common' }],
    start,
  });
  for (const { id } of currencies.slice(0, 5)) {
    await grant(id, String(10 ** 14));
    await take(id, String(10 ** 14));
  }
  const inspected = await boss.run('admin inspect', { user: ana.id });
  expect(inspected.text.match(/`\d+-\d+-\w{6}`/g)).toHaveLength(8);
  const replies = [
    inspected,
    await (await inspected.pick(/#11/)).press('Undo'),
    await boss.run('admin audit'),
    await boss.run('admin stats'),
  ];
  for (const { markdown } of replies) expect(markdown).not.toMatch(/(?<!\\)@everyone|(?<!\\)\[x/);
  expect(replies.at(-1).text).toMatch(/Not shown: \d+ more currencies/);
  expect(await boss.suggest('admin grant', 'item', '')).toHaveLength(12);
  expect(await boss.suggest('admin undo', 'operation', '')).toHaveLength(10);
});
