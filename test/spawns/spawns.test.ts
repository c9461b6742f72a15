import { eq, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.ts';
import { ERASED_USER } from '../../src/engine/game/personal-data.ts';
import { advanceSpawn, claimSpawn } from '../../src/features/spawns/api.ts';
import { Conversation } from '../../src/features/spawns/conversation.ts';
import { spawnClaims, spawns } from '../../src/features/spawns/tables.ts';
import { commitmentOf } from '../../src/kernel/random/commitment.ts';
import { winningTicket } from '../../src/rules/drops/spawn.ts';
import { spawnProofFormat } from '../../src/rules/proofs/format.ts';
import { spawnDifference } from '../../src/rules/proofs/verify.ts';
import { adminShop, latestPost } from '../support/admin.ts';
import { erase, pause } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { queriesDuring } from '../support/queries.ts';
import { MEADOW, spawned, talk, wait } from '../support/spawns.ts';

const bot = useBot({ instances: 2 });

const moths = (...players) => Promise.all(players.map(async (player) => (await player.holdings()).moth ?? 0));
const idOf = (card) => card.button('Claim').custom_id.split(':').at(-1);
const ticketIn = (reply) => /ticket.*`(\d+)`/.exec(reply.text)[1];
const appearances = (shop, channel) => shop.postedIn(channel).filter((post) => /Luna Moth/.test(post)).length;

test('one of those who claim gets it, and the proof replays the prize and the draw', async () => {
  const { ana, ben, boss, card } = await spawned(bot);
  const [hers, again, his] = [await card.press('Claim'), await card.press('Claim'), await card.press('Claim', ben)];
  expect([hers.isPublic, again.text, ticketIn(again)]).toEqual([
    false,
    expect.stringContaining('already'),
    ticketIn(hers),
  ]);
  await wait(bot, 29);
  expect(await moths(ana, ben)).toEqual([0, 0]);
  await wait(bot, 5);

  const result = latestPost(boss, /Claimed/);
  const proof = spawnProofFormat.parse(JSON.parse((await result.press('Proof')).file()));
  const [winner, loser] = proof.winner === ticketIn(hers) ? [ana, ben] : [ben, ana];
  expect([result.message.id, await moths(winner, loser)]).toEqual([card.message.id, [1, 0]]);
  expect(result.text).toContain(`<@${winner.id}> won the draw among 2 claims`);
  expect([proof.tickets, proof.results]).toEqual([[hers, his].map(ticketIn), { moth: 1 }]);
  expect([card.text.includes(proof.commitment), card.text.includes(proof.secret)]).toEqual([true, false]);
  expect(spawnDifference(proof)).toBeUndefined();
  const forgeries = [
    { winner: proof.tickets.find((ticket) => ticket !== proof.winner) },
    { results: { moth: 2 } },
    { secret: '0'.repeat(64) },
    { tickets: [proof.winner, proof.winner] },
  ];
  for (const forged of forgeries) expect(spawnDifference({ ...proof, ...forged })).toBeDefined();
  expect((await winner.run('history')).text).toContain('Won a spawn: Luna Moth');
  expect((await card.press('Claim', boss)).text).toContain('is over');
});

test('the secret stays hidden while it is open', async () => {
  const { ana, card } = await spawned(bot);
  await card.press('Claim');
  const customId = card.button('Claim').custom_id.replace('spawn-claim', 'spawn-proof');
  expect((await ana.perform({ type: 'press', message: card.message, customId })).message.attachments).toEqual([]);
});

test('the first ticket has no better chance than the last', () => {
  const wins = { 1: 0, 2: 0, 3: 0 };
  for (let round = 0; round < 3_000; round++) wins[winningTicket(commitmentOf(`${round}`), ['1', '2', '3'])]++;
  for (const count of Object.values(wins)) expect(Math.abs(count - 1_000)).toBeLessThan(100);
});

test("a claim is timed by Discord's clock, whatever the host's says", async () => {
  const { ana, ben, card } = await spawned(bot);
  bot.now = new Date(bot.now.getTime() + 3_600_000);
  expect((await card.press('Claim')).text).toContain('in the draw');
  bot.now = new Date(bot.now.getTime() - 3_600_000);
  bot.discord.readingMs = 30_000;
  expect((await card.press('Claim', ben)).text).toContain('is over');
  await wait(bot, 40);
  expect(await moths(ana, ben)).toEqual([1, 0]);
});

test('a paused player cannot claim, and with no claim it goes', async () => {
  const { ana, card, server } = await spawned(bot);
  await pause(ana, 1);
  expect((await card.press('Claim')).text).toContain('pause');
  await wait(bot, 40);
  expect([
    latestPost(ana, /got away/).buttons,
    await bot.game.db.$count(spawns, eq(spawns.guildId, server.id)),
  ]).toEqual([[], 0]);
});

test('it takes 1,000 claims, and like any prize ignores slots', async () => {
  const { ana, ben, card, server } = await spawned(bot, { ...MEADOW, slots: 0 });
  const others = Array.from({ length: 999 }, (_, n) => ({
    guildId: server.id,
    spawn: idOf(card),
    userId: `9${n}`,
    ticket: `9${n}`,
  }));
  await bot.game.db.insert(spawnClaims).values(others);
  expect((await card.press('Claim')).text).toContain('1,000 claims so far');
  expect((await card.press('Claim', ben)).text).toContain('limit of 1,000');
  await bot.game.db.delete(spawnClaims).where(sql`guild_id = ${server.id} and user_id <> ${ana.id}`);
  await wait(bot, 40);
  expect(await moths(ana)).toEqual([1]);
});

describe('it is paid once', () => {
  test('when processes race each other and the last claims', async () => {
    const { ana, ben, boss, card, server } = await spawned(bot);
    await card.press('Claim');
    bot.now = new Date(bot.now.getTime() + 40_000);
    const id = { guildId: server.id, id: idOf(card) };
    const games = bot.instances.map(({ game }) => game);
    const [late] = await Promise.allSettled([
      claimSpawn(games[1], ben.actor, id.id),
      ...[...games, ...games].map((game) => advanceSpawn(game, id)),
    ]);
    await bot.runDueTasks();
    const { tickets } = JSON.parse((await latestPost(boss, /Claimed/).press('Proof')).file());
    expect([(await moths(ana, ben)).sort(), tickets.length]).toEqual([[0, 1], late.status === 'fulfilled' ? 2 : 1]);
  });

  test('after a crash between the draw and the payment, and not again after an erasure', async () => {
    const { ana, card, server } = await spawned(bot);
    await card.press('Claim');
    bot.now = new Date(bot.now.getTime() + 40_000);
    const id = { guildId: server.id, id: idOf(card) };
    const dying = Object.assign(new Game({ ...bot.game }), { act: () => Promise.reject(new Error('Killed')) });
    await expect(advanceSpawn(dying, id)).rejects.toThrow('Killed');
    await advanceSpawn(bot.game, id);
    expect(await moths(ana)).toEqual([1]);
    await erase(ana);
    await bot.runDueTasks();
    expect([await moths(ana), latestPost(ana, /Claimed/).text.includes(ana.id)]).toEqual([[0], false]);
  });

  // The simulation met this race with the seed raven-25.
  test('or not at all, and with no failure, when the winner is erased between the draw and the payment', async () => {
    const { ana, card, server } = await spawned(bot);
    await card.press('Claim');
    bot.now = new Date(bot.now.getTime() + 40_000);
    const act = (...args) => erase(ana).then(() => bot.game.act(...args));
    const overtaken = Object.assign(new Game({ ...bot.game }), { act });
    const { next, spawn } = await advanceSpawn(overtaken, { guildId: server.id, id: idOf(card) });
    expect([next, spawn.winnerId, await moths(ana)]).toEqual(['show-result', ERASED_USER, [0]]);
  });

  test('when its message is deleted, and a new one says who won', async () => {
    const { ana, card } = await spawned(bot);
    await card.press('Claim');
    bot.discord.messages.delete(card.message.id);
    await wait(bot, 40);
    expect([await moths(ana), latestPost(ana, /Claimed/).buttons, bot.refusals.splice(0).length]).toEqual([
      [1],
      ['Proof'],
      1,
    ]);
  });

  test('when its channel is deleted, and the owner is told', async () => {
    const { ana, boss, card, server } = await spawned(bot);
    await card.press('Claim');
    server.guild.channels.shift();
    await wait(bot, 40);
    expect([await moths(ana), bot.refusals.splice(0).length, bot.logged.splice(0).length]).toEqual([[1], 2, 1]);
    expect((await boss.run('admin audit')).text).toContain('cannot post spawns');
  });
});

describe('chat', () => {
  async function chatty() {
    const shop = await adminShop(bot, MEADOW);
    await shop.boss.run('admin settings', { 'spawn-channel': shop.news.id, 'admin-channel': shop.log.id });
    return shop;
  }

  test('from one member brings nothing and costs no query, and from two brings one spawn in ten minutes', async () => {
    const shop = await chatty();
    const { ana, boss, news } = shop;
    await talk([boss]);
    const idle = await queriesDuring(() => talk([boss], 0));
    expect(await queriesDuring(() => talk([boss], 100))).toEqual(idle);
    expect(appearances(shop, news)).toBe(0);
    await talk([boss, ana], 30);
    expect(appearances(shop, news)).toBe(1);
    await wait(bot, 590);
    await talk([boss, ana], 10);
    expect(appearances(shop, news)).toBe(1);
    await wait(bot, 10);
    await talk([boss, ana], 10);
    expect(appearances(shop, news)).toBe(2);
  });

  test('that was long ago does not help a member who is now alone', () => {
    const conversation = new Conversation(4, 0.5);
    expect(['a', 'b', 'a', 'b'].map((userId) => conversation.hear(userId, 0))).toEqual([false, false, false, true]);
    expect([conversation.hear('a', 3_600_000), conversation.hear('b', 3_600_001)]).toEqual([false, true]);
  });

  test('tells the owner once of a channel that refuses, and again only after it has worked', async () => {
    const { ana, boss, news, log, postedIn } = await chatty();
    const told = [];
    for (const isReadOnly of [true, true, false, true]) {
      Object.assign(news, { isReadOnly });
      await talk([boss, ana], 10);
      await wait(bot, 600);
      told.push(postedIn(log).filter((post) => post.includes('cannot post spawns')).length);
    }
    expect([told, bot.refusals.splice(0).length, bot.logged.splice(0).length]).toEqual([[1, 1, 1, 2], 3, 2]);
  });
});

test('/admin spawn says how to have chat bring more, until there is a channel for them', async () => {
  const { boss, news } = await adminShop(bot, MEADOW);
  expect((await boss.run('admin spawn')).text).toContain('choose a spawn-channel');
  await boss.run('admin settings', { 'spawn-channel': news.id });
  expect((await boss.run('admin spawn')).text).not.toContain('spawn-channel');
});

test('/admin spawn says what is missing, and leaves nothing behind', async () => {
  const { boss, server } = await adminShop(bot);
  expect((await boss.run('admin spawn')).text).toContain('has no spawns');
  await server.reseed(MEADOW);
  server.guild.channels[0].isReadOnly = true;
  expect((await boss.run('admin spawn')).text).toContain('not allowed to post');
  expect([bot.refusals.splice(0).length, await bot.game.db.$count(spawns, eq(spawns.guildId, server.id))]).toEqual([
    1, 0,
  ]);
});
