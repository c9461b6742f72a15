import { GatewayCloseCodes } from 'discord.js';
import { expect, test } from 'vitest';
import { FAULTS, flakyProxy } from './support/flaky-proxy.ts';
import { lockAccounts } from './support/lock.ts';
import { usePostgres } from './support/postgres.ts';
import { worldOn } from './support/world.ts';

const cluster = usePostgres();

const troubleIn = (bot) => bot.logged().filter(({ level }) => !['debug', 'info'].includes(level));

async function untilAllOpened(world, exchanges) {
  await expect.poll(() => exchanges.filter((exchange) => !world.isOpened(exchange)).length).toBe(0);
}

test.each(Object.keys(FAULTS))('when Discord %s, every reply, deferral and frame still arrives once', async (fault) => {
  const world = await worldOn(await cluster.newDatabase());
  const tried = new Set();
  const failFirstTry = ({ url, body }) => {
    const call = `${url} ${String(body).replace(/-+formdata-undici-\d+/g, '')}`;
    const isFirst = /interactions|webhooks/.test(url) && !tried.has(call);
    tried.add(call);
    return isFirst && FAULTS[fault];
  };
  const bot = await world.startBot({ DISCORD_API_URL: await flakyProxy(world.discord, failFirstTry) });
  const [ana, ben, cy] = world.guilds[0].people;
  await untilAllOpened(world, [world.open({ person: ana })]);

  const unlock = await lockAccounts(world.location);
  const deferred = world.open({ person: ben });
  expect(await deferred.acknowledged).toBe(true);
  await unlock();
  await untilAllOpened(world, [deferred, world.open({ person: cy, instant: false })]);

  expect(await world.expectSound()).toHaveLength(3);
  expect(world.openings.map(({ messageIds }) => messageIds.size)).toEqual([1, 1, 1]);
  expect(troubleIn(bot)).toEqual([]);
});

test('when Discord fails every reply, the actions stand, the log says so without a token, and play goes on', async () => {
  const world = await worldOn(await cluster.newDatabase());
  const bot = await world.startBot();
  const disperse = world.crowd();
  await world.untilOpened(30);
  world.discord.outage = /^\/(interactions|webhooks)/;
  await expect.poll(() => troubleIn(bot).filter(({ err }) => err?.type === 'HTTPError').length).toBeGreaterThan(10);
  world.discord.outage = undefined;
  await world.untilOpened(30);
  disperse();
  const committed = (await world.expectSound()).map(({ id }) => id);
  expect(committed).toEqual(expect.arrayContaining(troubleIn(bot).map(({ reference }) => reference)));
});

test('a resume replays what was missed and what was not, and each acts once', async () => {
  const world = await worldOn(await cluster.newDatabase());
  const bot = await world.startBot();
  const { people } = world.guilds[0];
  const before = people.map((person) => world.open({ person }));
  await untilAllOpened(world, before);

  world.discord.gateway.disconnect();
  for (const exchange of before) world.discord.deliver(exchange);
  const missed = people.map((person) => world.open({ person, box: 'stocked' }));
  for (const exchange of missed) world.discord.deliver(exchange);
  await untilAllOpened(world, missed);

  expect(await world.expectSound()).toHaveLength(24);
  const callbacksOf = ({ token }) => world.calls.filter((call) => call.endsWith(`${token}/callback`)).length;
  expect(before.map(callbacksOf)).toEqual(before.map(() => 2));
  expect(world.openings.filter(({ messageIds }) => messageIds.size !== 1)).toEqual([]);
  expect(troubleIn(bot)).toEqual([]);
});

test('while the gateway is down the bot says so and is unhealthy, and it comes back by itself', async () => {
  const world = await worldOn(await cluster.newDatabase());
  const bot = await world.startBot();
  const { gateway } = world.discord;
  gateway.isDown = true;
  gateway.disconnect();
  await expect
    .poll(() => troubleIn(bot).map(({ msg }) => msg))
    .toContain('The gateway cannot be reached; still trying');
  expect(await bot.health()).toEqual({ status: 503, ok: false, database: true, discord: false });
  gateway.isDown = false;
  await expect.poll(() => bot.health()).toMatchObject({ status: 200 });
  await untilAllOpened(world, [world.open()]);

  gateway.isDown = true;
  gateway.disconnect();
  await expect.poll(() => bot.health()).toMatchObject({ status: 503 });
  await world.expectSound();
});

test.each([
  ['AuthenticationFailed', 'did not accept DISCORD_TOKEN'],
  ['ShardingRequired', 'Raise SHARD_COUNT'],
])('a gateway that closes for good with %s ends the process, after what is under way', async (code, remedy) => {
  const world = await worldOn(await cluster.newDatabase());
  const bot = await world.startBot();
  const unlock = await lockAccounts(world.location);
  const underWay = world.open();
  await underWay.acknowledged;
  world.discord.gateway.disconnect(GatewayCloseCodes[code]);
  await expect.poll(() => troubleIn(bot)).toMatchObject([{ level: 'fatal' }]);
  await unlock();

  const { code: exitCode, stderr } = await bot.exited;
  expect([exitCode, stderr.trim().split('\n').at(-1)]).toEqual([1, expect.stringContaining(remedy)]);
  expect(await world.expectSound()).toEqual([underWay]);
});
