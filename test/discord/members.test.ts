import { expect, test } from 'vitest';
import { adminShop } from '../support/admin.ts';
import { travel, VIP } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { curios } from '../support/curios.ts';

const bot = useBot();

test('a leaderboard has names as text, even of members whom the bot has not seen', async () => {
  const server = await bot.server(curios());
  await server.join('*Bo* <@1>').give({ cash: 100 });
  const board = await server.join('Ana').run('leaderboard', { board: 'Cash' });
  expect(board.text).toMatch(/🥇 \*Bo\* <@1>.*\$201\.00/);
  expect(board.markdown).toContain('\\*Bo\\*');
  expect(board.markdown).not.toMatch(/<@\d{17}/);
});

test('the admin log and an announcement name people too', async () => {
  const shop = curios(({ rarities, items }) => {
    rarities.push({ id: 'rare', name: 'Rare' });
    items[0].rarity = 'rare';
  });
  const { boss, ana, news, log, grant, postedIn } = await adminShop(bot, shop);
  await boss.run('admin settings', { 'admin-channel': log.id, 'drops-channel': news.id });
  await grant('crate', '1');
  await ana.run('open', { box: 'crate' });
  await bot.runDueTasks();
  expect(postedIn(log).at(-1)).toMatch(/Boss.*Ana/s);
  expect(postedIn(news).at(-1)).toContain('Ana');
  expect([...postedIn(log), ...postedIn(news)].join()).not.toMatch(/<@\d/);
});

test('only members are ranked, and one who returns has their place back', async () => {
  const server = await bot.server(curios());
  const [ana, bo] = [server.join('Ana'), server.join('Bo')];
  await bo.give({ cash: 100 });
  const board = async () => (await ana.run('leaderboard', { board: 'Cash' })).text;
  expect(await board()).toContain('🥇 Bo');

  bot.discord.removeMember(server.guild, bo.person);
  travel(bot, 1);
  const without = await board();
  expect(without).toContain('🥇 Ana');
  expect(without).not.toContain('Bo');

  server.guild.people.push(bo.person);
  await bo.run('balance');
  expect(await board()).toContain('🥇 Bo');
});

test.each([
  ['for the time left', 24, []],
  ['for good', undefined, [VIP.id]],
])('a paid role comes back %s to a member who leaves, returns and plays', async (_span, hours, atTheEnd) => {
  const server = await bot.server(curios(({ items }) => Object.assign(items[3].use, { hours })));
  bot.discord.saveRole(server.guild, VIP);
  const ana = server.join();
  await ana.give({ pass: 1 });
  await ana.run('use', { item: 'pass' });
  expect(ana.person.roleIds).toEqual([VIP.id]);

  bot.discord.removeMember(server.guild, ana.person);
  travel(bot, 10);
  server.guild.people.push(Object.assign(ana.person, { joinedAt: bot.now.toISOString() }));
  await ana.run('balance');
  expect(ana.person.roleIds).toEqual([VIP.id]);

  travel(bot, 13);
  await bot.runDueTasks();
  expect(ana.person.roleIds).toEqual([VIP.id]);
  travel(bot, 1.1);
  await bot.runDueTasks();
  expect(ana.person.roleIds).toEqual(atTheEnd);
});
