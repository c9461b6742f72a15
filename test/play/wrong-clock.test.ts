import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { timedPerksOf } from '../../src/engine/game/perks.ts';
import { capsOf } from '../../src/engine/game/self-limits.ts';
import { changeSettings } from '../../src/features/admin/api.ts';
import { gamesLeft } from '../../src/features/deal/start-rules.ts';
import { boardsOf } from '../../src/features/leaderboard/boards.ts';
import { rankingOf, recount } from '../../src/features/leaderboard/ranking.ts';
import { openOffers } from '../../src/features/trade/api.ts';
import { ARCADE, openPool, pause, setCap, startDeal, travel } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { upload } from '../support/files.ts';
import { traders } from '../support/trade.ts';

const bot = useBot();

const YEAR_HOURS = 365 * 24;

async function aYearAhead(act) {
  travel(bot, YEAR_HOURS);
  const result = await act();
  travel(bot, -YEAR_HOURS);
  return result;
}

const moveTo = ({ actor }, timeZone) => changeSettings(bot.game, actor, { set: { timeZone }, managesServer: true });
const selling = (item) => ({
  ...ARCADE,
  items: [...ARCADE.items, { id: 'pie', name: 'Pie', rarity: 'common', ...item }],
});

test('the daily is paid once the clock is right, and only once', async () => {
  const ana = await bot.player(ARCADE);
  await aYearAhead(() => ana.run('daily'));
  await ana.run('daily');
  expect((await ana.run('daily')).text).toContain('already claimed');
  expect((await ana.holdings()).cash).toBe(21_000);
});

test('the furthest move of a time zone, even with the clock stepped back a little, does not pay a day twice', async () => {
  const ana = await bot.player(ARCADE);
  await moveTo(ana, 'Pacific/Kiritimati');
  bot.now = new Date('2027-03-10T10:00:00Z');
  await ana.run('daily');
  await moveTo(ana, 'Pacific/Pago_Pago');
  for (const hours of [-0.5, 0.5, 2, 24]) {
    travel(bot, hours);
    expect((await ana.run('daily')).text).toContain('already claimed');
  }
});

test("a day's deal games come back", async () => {
  const ana = await bot.player(ARCADE);
  await aYearAhead(() => startDeal(ana, 'free'));
  const player = await ana.state();
  expect(gamesLeft(player, player.catalog.current.deals[1])).toBe(1);
});

test.each([
  [{ limit: 1, restock: 'daily' }, 2],
  [{ limit: 1, restock: 'weekly' }, 2],
  [{ limit: 1 }, 1],
  [{ stock: 1, restock: 'daily' }, 2],
  [{ stock: 1, restock: 'weekly' }, 2],
  [{ stock: 1 }, 1],
])('under %j, a purchase a year ahead and two tries today come to %i', async (terms, count) => {
  const ana = await bot.player(selling({ price: { cash: 1 }, ...terms }));
  await aYearAhead(() => ana.buy({ pie: 1 }));
  await ana.buy({ pie: 1 });
  await ana.buy({ pie: 1 });
  expect((await ana.holdings()).pie).toBe(count);
});

test("a cap's day starts again, holds, and ends at midnight", async () => {
  const ana = await bot.player(ARCADE);
  await setCap(ana, '8');
  await aYearAhead(() => openPool(ana));
  const rings = [];
  for (const hours of [0, 0, 12]) {
    travel(bot, hours);
    await openPool(ana);
    rings.push((await ana.holdings()).ring);
  }
  expect(rings).toEqual([2, 2, 3]);
});

test("a cap's raise can be asked for again, and then waits its full day", async () => {
  const ana = await bot.player(ARCADE);
  await setCap(ana, '8');
  await aYearAhead(() => setCap(ana, '50'));
  await setCap(ana, '50');
  const caps = [];
  for (const hours of [23.9, 0.1]) {
    travel(bot, hours);
    caps.push(capsOf(await ana.state())[0].amount);
  }
  expect(caps).toEqual([800, 5_000]);
});

test('a pause outlasts a clock that was ahead, and one that is behind', async () => {
  const ana = await bot.player(ARCADE);
  await pause(ana, 365);
  await aYearAhead(() => setCap(ana, '50'));
  for (const hours of [0, -YEAR_HOURS]) {
    travel(bot, hours);
    expect((await openPool(ana)).text).toContain('You chose to pause');
  }
});

test('a timed perk is kept', async () => {
  const ana = await bot.player(selling({ use: { perks: { slots: 1 }, hours: 1 } }));
  await ana.give({ pie: 1 });
  await aYearAhead(() => ana.run('use', { item: 'pie' }));
  expect(timedPerksOf(await ana.state())).toHaveLength(1);
});

test('an offer expires, frees its place and is deleted', async () => {
  const { server, ana, ben, offer } = await traders(bot);
  const made = await aYearAhead(offer);
  expect((await openOffers(bot.game, ana.actor)).offers).toEqual([]);
  expect((await made.press('Accept', ben)).text).toContain('has expired');
  await bot.runDueTasks();
  expect(await bot.game.db.$count(sql`trade_offers`, sql`guild_id = ${server.id}`)).toBe(0);
});

test('a preview and the question before an erasure expire', async () => {
  const olga = (await bot.server(ARCADE)).join('Olga', { managesServer: true });
  await olga.state();
  const preview = await aYearAhead(() => olga.run('admin reseed', { file: upload('shop.json', selling({})) }));
  const question = await aYearAhead(() => olga.run('privacy delete'));
  await preview.press('Apply');
  await question.press('Confirm');
  expect(await olga.state()).toMatchObject({ catalogVersion: 1, version: 1 });
});

test("a leaderboard's kept count is made again", async () => {
  const ana = await bot.player(ARCADE);
  const [board] = boardsOf((await ana.state()).catalog);
  await aYearAhead(async () => recount(bot.game, await ana.state(), board));
  expect(await rankingOf(bot.game, await ana.state(), board)).toMatchObject({ isStale: true, isOutdated: true });
});
