import { expect, test, vi } from 'vitest';
import { keepIfBest } from '../../src/features/deal/ranking.ts';
import { leaderboardOf } from '../../src/features/leaderboard/api.ts';
import { erase } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { addCrowd, crowdId, turnByTurn } from '../support/large-server.ts';
import { Reply } from '../support/reply.ts';

const bot = useBot();

/** The board's lines, without their bars. */
function rowsOf({ text }) {
  return text
    .split('\n')
    .slice(2)
    .filter((line) => line && !/^-# [▰▱]+$/.test(line));
}

async function playersOf(data, holdings) {
  const server = await bot.server(data);
  const players = Object.keys(holdings).map((name) => server.join(name));
  for (const player of players) await player.give(holdings[player.person.name]);
  return players;
}

test('a currency is ranked in public, with ties, no pings and nobody from another server', async () => {
  await (await bot.player()).give({ cash: 1_000_000 });
  const [ana, ben] = await playersOf(example('three-boxes'), { Ana: {}, Ben: { cash: 150 }, Cy: { cash: 150 } });
  const called = new Promise((resolve) => bot.discord.on('call', (call) => call.body?.data && resolve(call)));
  const board = await ana.run('leaderboard');
  expect([board.isPublic, (await called).body.data.allowed_mentions]).toEqual([true, { parse: [] }]);
  expect(rowsOf(board)).toEqual(['🥇 Ben · $51.50', '🥇 Cy · $51.50', '🥉 Ana · $50.00', 'Ana is #3 with $50.00.']);

  await ben.give({ cash: 1 });
  const again = await ana.run('leaderboard', { board: 'CASH' });
  expect(rowsOf(again).slice(0, 2)).toEqual(['🥇 Ben · $51.51', '🥈 Cy · $51.50']);
  expect(again.text).not.toContain('as counted');
});

test('the collection board counts each item ever held once, and a stat board every unit held now', async () => {
  const data = example('three-boxes', ({ items }) => {
    items[0].stats = { luck: 0.1 };
    items[1].stats = { luck: -1 };
    items[3].stats = { luck: 5, sight: 2 };
  });
  const [ana] = await playersOf(data, {
    Ana: { 'tin-ring': 3, 'third-eye': 1, raven: 1 },
    Ben: { 'third-eye': 2 },
    Cy: { 'bent-quill': 1, 'tin-ring': 1, 'storm-cloak': 1 },
  });
  await ana.spend({ 'third-eye': 1 });
  const first = await ana.run('leaderboard');
  expect(first.choices).toEqual(['Cash', 'Collection', 'luck', 'sight']);
  expect(rowsOf(await first.pick('Collection')).slice(0, 3)).toEqual([
    '🥇 Cy · 3 / 4',
    '🥈 Ana · 2 / 4',
    '🥉 Ben · 1 / 4',
  ]);
  expect(rowsOf(await first.pick('luck'))).toEqual(['🥇 Ben · 10', '🥈 Ana · 0.3', 'Ana is #2 with 0.3.']);
  expect(rowsOf(await first.pick('sight'))).toEqual([
    '🥇 Ben · 4',
    expect.stringContaining('Ana is not on this board'),
  ]);
});

test('best deals are ranked for each currency that a table pays', async () => {
  const [ana, ben] = await playersOf(example('deals'), { Ana: {}, Ben: {} });
  const game = { guildId: ana.server.id, currency: 'cash', tableName: 'Nine Cases', at: bot.now };
  await keepIfBest(bot.game.db, { ...game, userId: ana.id, payout: 87 });
  await keepIfBest(bot.game.db, { ...game, userId: ben.id, payout: 1874 });
  const board = await ana.run('leaderboard', { board: 'best deal in cash' });
  expect(rowsOf(board)).toEqual(['🥇 Ben · $18.74', '🥈 Ana · $0.87', 'Ana is #2 with $0.87.']);
  expect((await board.pick('Best deal in Show Winnings')).text).toContain('Nobody is ranked yet');
});

test('a player beyond the hundred listed is told their rank', async () => {
  const holdings = Object.fromEntries(Array.from({ length: 103 }, (_, index) => [`P${index}`, { cash: index }]));
  const [, last] = await playersOf(example('three-boxes'), holdings);
  const rows = rowsOf(await (await last.run('leaderboard')).press('Next'));
  expect([rows[0], rows.at(-1)]).toEqual(['`#11` P92 · $50.92', 'P1 is #102 with $50.01.']);
});

test('a large server is shown its last count and its age, and is recounted after the answer', async () => {
  const items = Array.from({ length: 1_001 }, (_, index) => ({ id: `i${index}`, name: `I${index}`, rarity: 'common' }));
  const hoard = Object.fromEntries(items.map(({ id }) => [id, 1]));
  const holdings = Object.fromEntries(
    Array.from({ length: 20 }, (_, index) => [`P${index}`, { ...hoard, cash: index }]),
  );
  const [ana] = await playersOf(
    example('three-boxes', (data) => data.items.push(...items)),
    holdings,
  );
  const after = async (seconds) => {
    bot.now = new Date(bot.now.getTime() + seconds * 1_000);
    return ana.run('leaderboard');
  };
  const countedAt = bot.now.getTime() / 1_000;
  expect(rowsOf(await after(0))[0]).toBe('🥇 P19 · $50.19');
  await ana.give({ cash: 100 });
  for (const kept of [await after(59), await after(1)]) {
    expect([rowsOf(kept)[0], kept.text]).toEqual([
      '🥇 P19 · $50.19',
      expect.stringContaining(`counted <t:${countedAt}:R>`),
    ]);
  }
  expect(rowsOf(await after(1))[0]).toBe('🥇 P0 · $51.00');
  await ana.give({ cash: 100 });
  expect(rowsOf(await after(15 * 60))[0]).toBe('🥇 P0 · $52.00');

  await erase(ana);
  expect(rowsOf(await after(0))[0]).toBe('🥇 P19 · $50.19');
});

test('a board is found by the name that the reader knows it by', async () => {
  const ana = await bot.player();
  const account = { guildId: ana.server.id, userId: ana.id };
  const names = [{ id: '*collection', name: 'Sammlung', foldedName: 'sammlung' }];
  const find = (typed) => leaderboardOf(bot.game, account, { typed, names });
  expect((await find('SAMMLUNG')).board.kind).toBe('collection');
  await expect(find('Samlung')).rejects.toMatchObject({ facts: { wanted: 'leaderboard', candidates: names } });
});

/** 21,000 holdings. Each of the 3,000 has n cents, but for the thousand in the middle, who tie at 1,001. */
async function largeServer() {
  const server = await bot.server(example('three-boxes', (data) => Object.assign(data, { start: {} })));
  const others = ['tin-ring', 'bent-quill', 'storm-cloak', 'third-eye', 'raven', 'geegee'].map((id) => [id, '1']);
  const cash = 'case when n between 1001 and 2000 then 1001 else n end';
  await addCrowd(server, 3_000, { ...Object.fromEntries(others), cash });
  for (let n = 2_901; n <= 3_000; n++) server.join(`P${n}`, { id: crowdId(n) });
  for (let n = 1; n <= 10; n++) server.join(`P${n}`, { id: crowdId(n) });
  const ana = server.join('Ana');
  return { server, ana, look: (id = 'cash') => leaderboardOf(bot.game, ana.actor, { id }) };
}

test('a kept count outlasts a restart, and ranks any score without reading holdings again', async () => {
  const { ana, look } = await largeServer();
  const first = await turnByTurn(bot.game, look);
  expect(first.turns).toBeGreaterThan(3);
  await bot.restart();
  const ranks = { 1: 3_000, 501: 2_500, 1000: 2_001, 1001: 1_001, 1002: 1_001, 2500: 501, 2501: 500, 3001: 1 };
  for (const [score, rank] of Object.entries(ranks)) {
    await ana.give({ cash: score - (await ana.state()).holdings.get('cash') });
    const { result, turns } = await turnByTurn(bot.game, look);
    expect([result.own.rank, result.countedAt, result.leaders, turns]).toEqual([
      rank,
      bot.now,
      first.result.leaders,
      0,
    ]);
  }
  expect(first.result.leaders.at(-1)).toEqual({ userId: crowdId(2_901), rank: 100, score: 2_901 });
});

test("a reseed ends every kept count but a currency's", async () => {
  const { server, look } = await largeServer();
  await look();
  expect((await look('*collection')).leaders[0].score).toBe(4);
  await server.reseed(example('three-boxes', (data) => data.items.push({ id: 'new', name: 'New', rarity: 'common' })));
  expect([(await look()).countedAt, (await look('*collection')).countedAt]).toEqual([bot.now, undefined]);
});

test('a leader who is erased during a count is neither shown nor stored', async () => {
  const { server, look } = await largeServer();
  const ben = server.join('Ben');
  await ben.give({ cash: 9_000 });
  // One turn finds the server large, and three read it.
  const { result } = await turnByTurn(bot.game, look, (turn) => turn === 4 && erase(ben));
  for (const { leaders } of [result, await look()])
    expect([leaders[0].userId, leaders.length]).toEqual([crowdId(3_000), 99]);
});

test('an old count is shown at once, and its recount is not drawn over a board that the player has moved on to', async () => {
  const { ana, look } = await largeServer();
  await look();
  bot.now = new Date(bot.now.getTime() + 3_600_000);
  await look('*collection');
  let resume = () => {};
  const held = new Promise((resolve) => (resume = resolve));
  void bot.game.turns.take(ana.server.id, () => held);
  const exchange = ana.begin({ type: 'command', path: 'leaderboard', options: {} });
  await exchange.acknowledged;
  const shown = () => bot.discord.messages.find([...exchange.messageIds][0]);
  expect(shown().embeds[0].description).toContain(`as counted <t:${bot.now / 1_000 - 3_600}:R>`);
  const next = new Reply(ana, exchange, [shown()]).pick('Collection');
  await vi.waitUntil(() => shown().embeds[0].title.includes('Collection')).finally(resume);
  await next;
  expect(shown().embeds[0].title).toContain('Collection');
});
