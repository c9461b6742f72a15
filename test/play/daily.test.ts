import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { guilds } from '../../src/catalog/tables.ts';
import { timeZoneSetting } from '../../src/engine/game/player.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

function claimAt(player, instant) {
  bot.now = new Date(instant);
  return player.run('daily');
}

function moveTo({ server }, timeZone) {
  return bot.game.db
    .update(guilds)
    .set({ settings: timeZoneSetting.write(timeZone) })
    .where(eq(guilds.guildId, server.id));
}

test('claimed at 23:00 and then at 08:00, both are paid and the streak holds', async () => {
  const ana = await bot.player();
  await claimAt(ana, '2027-03-10T23:00:00Z');
  expect((await claimAt(ana, '2027-03-11T08:00:00Z')).text).toContain('2 days in a row');
  expect((await ana.holdings()).cash).toBe(7000);
});

test('a second claim in one day is refused with the time of the next', async () => {
  const ana = await bot.player();
  await claimAt(ana, '2027-03-10T00:00:00Z');
  const refusal = await claimAt(ana, '2027-03-10T23:59:59Z');
  expect(refusal.text).toContain(`Come back <t:${Date.parse('2027-03-11T00:00:00Z') / 1000}:R>`);
  expect((await ana.holdings()).cash).toBe(6000);
});

test.each([
  ['a 23-hour day', ['2027-03-13T23:30:00-05:00', '2027-03-14T23:30:00-04:00', '2027-03-15T00:10:00-04:00']],
  ['a 25-hour day', ['2027-11-06T00:10:00-04:00', '2027-11-07T23:50:00-05:00', '2027-11-08T00:10:00-05:00']],
])('the streak holds across %s', async (_day, instants) => {
  const ana = await bot.player();
  await moveTo(ana, 'America/New_York');
  await claimAt(ana, instants[0]);
  await claimAt(ana, instants[1]);
  expect((await claimAt(ana, instants[2])).text).toContain('3 days in a row');
});

test('a missed day ends the streak but not the reward', async () => {
  const ana = await bot.player();
  await claimAt(ana, '2027-03-10T12:00:00Z');
  expect((await claimAt(ana, '2027-03-12T12:00:00Z')).text).not.toContain('in a row');
  expect((await ana.holdings()).cash).toBe(7000);
});

test('moving the time zone west does not pay again', async () => {
  const ana = await bot.player();
  await claimAt(ana, '2027-03-10T01:00:00Z');
  await moveTo(ana, 'America/Los_Angeles');
  expect((await ana.run('daily')).text).toContain('already claimed');
});

test('a shop with no daily says so', async () => {
  expect((await (await bot.player(example('banner'))).run('daily')).text).toContain('no daily reward');
});
