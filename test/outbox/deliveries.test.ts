import { eq } from 'drizzle-orm';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { outbox } from '../../src/engine/outbox/tables.ts';
import { recordAdminAction } from '../../src/features/admin/api.ts';
import { useItem } from '../../src/features/consumables/api.ts';
import { open } from '../../src/features/opening/api.ts';
import { adminShop } from '../support/admin.ts';
import { erase, VIP } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot({ instances: 2 });

const DELIVERIES = /^\/channels\/|\/roles\//;
const catalog = example('three-boxes', (data) => {
  data.allowProfit = true;
  data.boxes[1].odds = { epic: 1 };
  data.items.push({ id: 'pass', name: 'Pass', rarity: 'common', use: { role: VIP.id, hours: 24 } });
});

/** `sent` has each request for a post or a role, whatever Discord made of it. */
async function shopWithChannels() {
  const shop = await adminShop(bot, catalog);
  bot.discord.saveRole(shop.server.guild, VIP);
  await shop.boss.run('admin settings', { 'drops-channel': shop.news.id, 'admin-channel': shop.log.id });
  await shop.ana.give({ raven: 20, pass: 1 });
  const sent = [];
  const note = (call) => DELIVERIES.test(call.path) && sent.push(call);
  bot.discord.on('call', note);
  onTestFinished(() => bot.discord.off('call', note));
  return {
    ...shop,
    sent,
    announced: () => shop.postedIn(shop.news).slice(1),
    logged: () => shop.postedIn(shop.log).slice(2),
    waiting: () => bot.game.db.$count(outbox, eq(outbox.guildId, shop.server.id)),
  };
}

const reseed = (game, { server }, version = 2) =>
  recordAdminAction(game, game.db, { guildId: server.id }, { kind: 'reseed', version, name: 'Shop' }, bot.now);
const openRaven = (game, { ana }) => open(game, ana.actor, { box: 'raven' });

async function usePass(game, { ana }) {
  const dying = { obstacleTo() {}, holds: async () => false, give: () => Promise.reject(new Error('Killed')) };
  await expect(useItem(game, ana.actor, { item: { typed: 'pass' }, quantity: 1 }, dying)).rejects.toThrow('Killed');
}

async function wait(ms) {
  bot.now = new Date(bot.now.getTime() + ms);
  await bot.runDueTasks();
}

async function duringOutage(act) {
  bot.discord.outage = DELIVERIES;
  await act().finally(() => {
    bot.discord.outage = undefined;
  });
  expect(new Set(bot.refusals.splice(0).map(({ status }) => status))).toEqual(new Set([503]));
  return bot.logged.splice(0).length;
}

// Tasks left behind would fall due in the next test.
afterEach(() => bot.game.db.delete(outbox));

describe.each([
  ['an admin action', reseed, (shop) => shop.logged().length],
  ['a top drop', openRaven, (shop) => shop.announced().length],
  ['a role', usePass, ({ ana }) => ana.person.roleIds.length],
])('%s', (_name, commit, delivered) => {
  test('that is committed with no bot running is sent once by the two that start', async () => {
    const shop = await shopWithChannels();
    const { game } = bot;
    await bot.stop();
    await commit(game, shop);
    await bot.start();
    expect(shop.sent).toEqual([]);
    await wait(60_000);
    await wait(3_600_000);
    expect([delivered(shop), shop.sent.length]).toEqual([1, 1]);
  });

  test('is tried again after an outage, with a longer wait each time', async () => {
    const shop = await shopWithChannels();
    await commit(bot.game, shop);
    const failedAt = [];
    await duringOutage(async () => {
      await wait(60_000);
      for (let seconds = 15; seconds <= 90; seconds += 15) {
        const failures = bot.logged.length;
        await wait(15_000);
        if (bot.logged.length > failures) failedAt.push(seconds);
      }
    });
    // The role's first attempt was the one that was killed.
    expect([failedAt, delivered(shop)]).toEqual([commit === usePass ? [30, 90] : [15, 45], 0]);
    await wait(120_000);
    expect(delivered(shop)).toBe(1);
  });
});

test('the admin log keeps its order when a post fails', async () => {
  const shop = await shopWithChannels();
  await reseed(bot.game, shop, 2);
  await duringOutage(() => wait(1));
  for (const version of [3, 4, 5]) {
    await reseed(bot.game, shop, version);
    await wait(1);
  }
  await wait(15_000);
  expect(shop.logged().map((text) => text.at(-1))).toEqual(['2', '3', '4', '5']);
});

test('a post whose success was never stored is sent again, and shown once', async () => {
  const shop = await shopWithChannels();
  await openRaven(bot.game, shop);
  const rows = await bot.game.db.select().from(outbox).where(eq(outbox.guildId, shop.server.id));
  await wait(30_000);
  await bot.game.db.insert(outbox).values(rows);
  await wait(60_000);
  expect([shop.sent.length, shop.announced().length, await shop.waiting()]).toEqual([2, 1, 0]);
});

test.each([
  [50013, ({ news }) => Object.assign(news, { isReadOnly: true })],
  [10003, ({ server }) => server.guild.channels.splice(1)],
])('a post that Discord refuses with %i is logged, and not tried again', async (code, spoil) => {
  const shop = await shopWithChannels();
  spoil(shop);
  await shop.ana.run('open', { box: 'raven' });
  expect([bot.refusals.splice(0), bot.logged.splice(0), await shop.waiting()]).toMatchObject([
    [{ code }],
    [{ msg: 'Discord refused a post' }],
    0,
  ]);
});

test('every top drop of a rush is announced', async () => {
  const shop = await shopWithChannels();
  bot.liftDeadline();
  await Promise.all(Array.from({ length: 12 }, () => shop.ana.run('open', { box: 'raven', instant: true })));
  await bot.settled();
  expect(shop.announced()).toHaveLength(12);
});

test("another's announcement does not bring out one whose reveal may still be running", async () => {
  const shop = await shopWithChannels();
  await openRaven(bot.game, shop);
  await shop.boss.give({ raven: 1 });
  await shop.boss.run('open', { box: 'raven' });
  await wait(29_999);
  expect(shop.announced()).toEqual([expect.stringContaining('Boss opened')]);
});

test.each([
  ["the player's erasure", ({ ana }) => erase(ana)],
  ['clearing the channel', ({ boss }) => boss.run('admin settings', { clear: 'drops-channel' })],
])('%s cancels an announcement', async (_name, cancel) => {
  const shop = await shopWithChannels();
  await openRaven(bot.game, shop);
  await cancel(shop);
  await wait(30_000);
  expect([shop.announced(), await shop.waiting()]).toEqual([[], 0]);
});

test('an export says which admin actions are waiting, and when a role is next seen to', async () => {
  const { ana, boss, grant } = await shopWithChannels();
  await ana.run('use', { item: 'pass' });
  await duringOutage(() => grant('cash', '1'));
  const recordsOf = async (player) => JSON.parse((await player.run('privacy export')).file()).records;
  const actions = (await recordsOf(boss)).admin_actions;
  expect(Object.fromEntries(actions.map(({ deed, pending }) => [deed.kind, pending]))).toEqual({
    settings: false,
    grant: true,
  });
  const end = '2027-03-11T12:00:00.000Z';
  expect((await recordsOf(ana)).role_grants).toMatchObject([
    { endsAt: end, dueAt: end, attempts: 0, claimedUntil: null },
  ]);
});
