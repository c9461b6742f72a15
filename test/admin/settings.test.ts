import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { adminShop } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { raceBehind } from '../support/lock.ts';

const bot = useBot();

/** Every Raven gives three of the rarest item, and no GeeGee gives any. */
const certain = example('three-boxes', (data) => {
  data.allowProfit = true;
  data.items[3].name = '@everyone [x](https://example.com)';
  data.boxes[0].odds = { common: 1, rare: 1 };
  data.boxes[1].odds = { epic: 1 };
});

async function announcingShop() {
  const shop = await adminShop(bot, certain);
  await shop.boss.run('admin settings', { 'drops-channel': shop.news.id });
  await shop.ana.give({ geegee: 5, raven: 5 });
  return { ...shop, announced: () => shop.postedIn(shop.news).slice(1) };
}

test('each setting can be set, even before the first player, and cleared', async () => {
  const server = await bot.server();
  const first = server.join('Boss', { managesServer: true });
  expect((await first.run('admin settings', { 'reveal-style': 'picture' })).text).toContain(
    'Saved. Reveal style: picture',
  );

  const { boss, role, news, log } = await adminShop(bot);
  const all = {
    'time-zone': 'america/new york',
    language: 'en-US',
    'admin-role': role.id,
    'drops-channel': news.id,
    'admin-channel': log.id,
    'reveal-style': 'instant',
    trading: 'off',
    'trade-after-days': 7,
  };
  const saved = await boss.run('admin settings', all);
  expect((await boss.state()).settings).toEqual({
    timeZone: 'America/New_York',
    language: 'en-US',
    adminRole: role.id,
    dropsChannel: news.id,
    adminChannel: log.id,
    revealStyle: 'instant',
    trading: 'off',
    tradeAfterDays: 7,
  });
  expect((await boss.run('admin settings', all)).text).not.toContain('Saved');
  expect((await saved.pick('Time zone')).text).toContain('Saved. Time zone: UTC');
  for (const clear of Object.keys(all)) await boss.run('admin settings', { clear });
  const cleared = await boss.run('admin settings');
  expect(cleared.message.embeds[0].fields.map(({ value }) => value.split('\n')[0])).toEqual([
    'UTC',
    'auto',
    'none',
    'none',
    'none',
    'none',
    'animated',
    'on',
    '0',
  ]);
  expect(cleared.choices).toEqual([]);
});

test('the time zone is suggested, never guessed, and moves midnight', async () => {
  const { boss, ana } = await adminShop(bot);
  expect(await boss.suggest('admin settings', 'time-zone', 'kolk')).toEqual([
    { name: 'Asia/Kolkata · India, Mumbai, Delhi', value: 'Asia/Kolkata' },
  ]);
  expect((await boss.run('admin settings', { 'time-zone': 'Tokyo' })).text).toMatch(/No time zone[\s\S]*Asia\/Tokyo/);
  expect((await boss.run('admin settings', { 'time-zone': 'BST', 'reveal-style': 'instant' })).text).toContain(
    'No time zone',
  );
  expect((await boss.run('admin settings', { 'time-zone': 'UTC', clear: 'time-zone' })).text).toContain(
    'both sets and clears',
  );
  expect((await boss.state()).settings).toEqual({});

  await boss.run('admin settings', { 'time-zone': 'Asia/Tokyo' });
  await ana.run('daily');
  bot.now = new Date('2027-03-10T15:00:00Z');
  await ana.run('daily');
  expect(await ana.holdings()).toEqual({ cash: 7000 });
});

test('@everyone cannot be the admin role', async () => {
  const { server, boss } = await adminShop(bot);
  server.guild.roles.push({ id: server.id, name: '@everyone', position: 0 });
  expect((await boss.run('admin settings', { 'admin-role': server.id })).text).toContain('every member an admin');
});

test('only a top drop is announced, once, as plain text that pings nobody', async () => {
  const { ana, announced } = await announcingShop();
  const bodies = [];
  const note = ({ path, body }) => path.startsWith('/channels/') && bodies.push(body);
  bot.discord.on('call', note);
  await ana.run('open', { box: 'geegee', count: 5 });
  expect(announced()).toEqual([]);

  const opening = await ana.run('open', { box: 'raven', count: 2 });
  expect(announced()).toEqual([
    `📣 Epic drop!\nAna opened 2 × The Raven and found\n**🟣 \\@everyone \\[x\\](https\\://example.com) ×6**`,
  ]);
  await Promise.all([opening.press('Open again'), opening.press('Open again')]);
  bot.discord.off('call', note);
  expect(bodies.map((body) => body.allowed_mentions)).toEqual([{ parse: [] }, { parse: [] }]);
});

test('an announcement waits for the animation to end', async () => {
  const { ana, announced } = await announcingShop();
  const seenInPauses = [];
  bot.pause = async () => {
    await new Promise((resolve) => setTimeout(resolve, 30));
    seenInPauses.push(announced().length);
  };
  await ana.run('open', { box: 'raven' });
  expect([new Set(seenInPauses), announced().length]).toEqual([new Set([0]), 1]);
});

test('a channel that the bot cannot post in is pointed out, and fails no opening or grant', async () => {
  const { boss, ana, news, grant } = await adminShop(bot, certain);
  news.isReadOnly = true;
  const saved = await boss.run('admin settings', { 'drops-channel': news.id, 'admin-channel': news.id });
  expect(saved.text).toContain(`I could not post in <#${news.id}>`);
  expect((await grant('raven', '1')).text).toContain('Granted');
  expect((await ana.run('open', { box: 'raven' })).isPublic).toBe(true);
  expect(await ana.holdings()).toEqual({ cash: 5000, 'third-eye': 3 });
  expect(new Set(bot.refusals.splice(0).map(({ code }) => code))).toEqual(new Set([50013]));
  expect(bot.logged.splice(0)).toHaveLength(3);
});

test('two settings that are changed at once are both kept', async () => {
  const { server, boss } = await adminShop(bot);
  await boss.state();
  await raceBehind(bot.game.db, sql`select from guilds where guild_id = ${server.id} for update`, [
    () => boss.run('admin settings', { 'time-zone': 'Asia/Tokyo' }),
    () => boss.run('admin settings', { trading: 'off' }),
  ]);
  expect((await boss.state()).settings).toEqual({ timeZone: 'Asia/Tokyo', trading: 'off' });
});

test('a change that is delivered again does not overwrite a later one', async () => {
  const { boss } = await adminShop(bot);
  const { exchange } = await boss.run('admin settings', { 'time-zone': 'Asia/Tokyo' });
  await boss.run('admin settings', { 'time-zone': 'Europe/Oslo' });
  bot.discord.deliver(exchange);
  await expect.poll(() => bot.refusals, { timeout: 10_000 }).toHaveLength(1);
  expect(bot.refusals.splice(0)[0].code).toBe(40060);
  expect((await boss.state()).settings.timeZone).toBe('Europe/Oslo');
});

test.each([
  ['America/Argentina/Buenos_Aires', 'America/Argentina/Buenos_Aires'],
  ['america/indiana/knox', 'America/Indiana/Knox'],
  ['Asia/Calcutta', 'Asia/Calcutta'],
  ['Etc/GMT+5', 'Etc/GMT+5'],
  ['Asia/Kolkata · India, Mumbai, Delhi', 'Asia/Kolkata'],
])('the time zone %s is taken', async (typed, zone) => {
  const { boss } = await adminShop(bot);
  await boss.run('admin settings', { 'time-zone': typed });
  expect(Object.values((await boss.state()).settings)).toEqual([zone]);
});

test('a time zone is suggested by city, country and name', async () => {
  const { boss } = await adminShop(bot);
  const zones = {
    Mumbai: 'Asia/Kolkata',
    Beijing: 'Asia/Shanghai',
    germany: 'Europe/Berlin',
    'pacific time': 'America/Los_Angeles',
  };
  for (const [typed, zone] of Object.entries(zones))
    expect(
      (await boss.suggest('admin settings', 'time-zone', typed)).map(({ value }) => value),
      typed,
    ).toContain(zone);
});

test.each(['cleared', 'moved'])('the admin channel is told that it is %s, and nothing later', async (what) => {
  const { boss, log, news, grant, postedIn } = await adminShop(bot);
  await boss.run('admin settings', { 'admin-channel': log.id });
  const before = postedIn(log).length;
  await boss.run('admin settings', what === 'moved' ? { 'admin-channel': news.id } : { clear: 'admin-channel' });
  await grant('cash', '1');
  expect(postedIn(log).slice(before)).toEqual([expect.stringContaining('Boss changed settings. Admin channel')]);
});

test('no admin command enrols an admin who has never played', async () => {
  const { boss, ana, grant, take, undo, referenceTo } = await adminShop(bot);
  await grant('cash', '5');
  await take('cash', '1');
  await undo(await referenceTo('took'));
  for (const name of ['settings', 'stats', 'audit', 'export', 'versions']) await boss.run(`admin ${name}`);
  await boss.run('admin settings', { trading: 'off' });
  await boss.suggest('admin grant', 'item', 'ra');
  await boss.suggest('admin take', 'item', '', { user: ana.id });
  await (await boss.run('admin reseed', { preset: 'raven-runner' })).press('Apply');
  await (await boss.run('admin rollback', { version: 1 })).press('Apply');
  expect(await bot.game.findPlayer(boss.actor)).toBeUndefined();
  expect((await ana.run('leaderboard')).text).not.toContain('Boss');
});
