import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { countServerRows, listServers, purgeServer } from '../../src/features/privacy/api.ts';
import { ARCADE, travel, VIP } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';

const bot = useBot();

async function leftAt({ id }) {
  await bot.settled();
  return (await listServers(bot.game)).find(({ guildId }) => guildId === id).leftAt;
}

const expectLeftAt = (server, instant) => expect.poll(() => leftAt(server), { timeout: 10_000 }).toEqual(instant);

/** Its task to take the role away is due in a day. */
async function vip() {
  const ana = await bot.player(ARCADE);
  bot.discord.saveRole(ana.server.guild, VIP);
  await ana.give({ pass: 1 });
  await ana.run('use', { item: 'pass' });
  return ana;
}

async function rolesTwoDaysLater({ person }) {
  travel(bot, 48);
  await bot.runDueTasks();
  return person.roleIds;
}

test('a removal is marked, stops tasks and deletes nothing, and a return undoes it', async () => {
  const ana = await vip();
  const { server } = ana;
  const rows = await countServerRows(bot.game, server.id);
  bot.discord.removeGuild(server.guild);
  await expectLeftAt(server, bot.now);
  expect([await rolesTwoDaysLater(ana), await countServerRows(bot.game, server.id)]).toEqual([[VIP.id], rows]);

  bot.discord.addGuild(server.guild);
  await expectLeftAt(server, null);
  expect(await purgeServer(bot.game, server.id, { onlyIfLeft: true })).toEqual({});
  expect(await rolesTwoDaysLater(ana)).toEqual([]);
});

test('a removal and a return are noticed at the next start, and the first date is kept', async () => {
  const [gone, staying] = [await bot.server(ARCADE), await bot.server(ARCADE)];
  await bot.stop();
  bot.discord.removeGuild(gone.guild);
  await bot.start();
  const noticedAt = bot.now;
  await bot.settled();
  travel(bot, 1);
  await bot.restart();
  expect([await leftAt(gone), await leftAt(staying)]).toEqual([noticedAt, null]);
  await bot.stop();
  bot.discord.addGuild(gone.guild);
  await bot.start();
  expect(await leftAt(gone)).toBeNull();
});

test('a removal that the gateway never told of is noticed at the next login, and stops tasks', async () => {
  const ana = await vip();
  bot.discord.gateway.expireSessions();
  bot.discord.removeGuild(ana.server.guild);
  await expectLeftAt(ana.server, bot.now);
  expect(bot.logged.splice(0)).toMatchObject([{ msg: 'The gateway cannot be reached; still trying' }]);
  expect(await rolesTwoDaysLater(ana)).toEqual([VIP.id]);
});

test('an outage is no removal, while the bot runs or when it starts', async () => {
  const [out, other] = [await bot.server(ARCADE), await bot.player()];
  bot.discord.setAvailable(out.guild, false);
  // Events come in order, so this answer shows that the bot has heard.
  await other.run('balance');
  expect(await leftAt(out)).toBeNull();
  await bot.restart();
  expect(await leftAt(out)).toBeNull();
  bot.discord.setAvailable(out.guild, true);
});

test("a server on another process's shard is left alone", async () => {
  const server = await bot.server(ARCADE);
  const shard = Number((BigInt(server.id) >> 22n) % 2n);
  const runShard = (id) => {
    bot.botOptions = id === undefined ? {} : { shards: { ids: [id], count: 2 } };
    return bot.restart();
  };
  onTestFinished(() => runShard(undefined));
  await runShard(1 - shard);
  bot.discord.removeGuild(server.guild);
  expect(await leftAt(server)).toBeNull();
  await runShard(shard);
  expect(await leftAt(server)).toEqual(bot.now);
});

test('a mark that could not be stored is stored with the next, in order', async () => {
  const [first, second] = [await bot.server(ARCADE), await bot.server(ARCADE)];
  await bot.settled();
  const { db } = bot.game;
  await db.execute(sql`alter table guilds add constraint broken check (left_at is null) not valid`);
  bot.discord.removeGuild(first.guild);
  await vi
    .waitUntil(() => bot.logged.length > 0)
    .finally(() => db.execute(sql`alter table guilds drop constraint broken`));
  expect(bot.logged.splice(0)).toMatchObject([{ level: 'error' }]);
  bot.discord.removeGuild(second.guild);
  await expectLeftAt(second, bot.now);
  expect(await leftAt(first)).toEqual(bot.now);
});
