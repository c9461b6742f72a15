import { expect, test } from 'vitest';
import { keepIfBest } from '../../src/features/deal/ranking.ts';
import { leaderboardOf } from '../../src/features/leaderboard/api.ts';
import { erase } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

/** The board's lines, with names in place of mentions. */
function rowsOf({ text, player }) {
  const nameOf = (_mention, id) => player.server.guild.people.find((person) => person.id === id).name;
  return text
    .replace(/<@(\d+)>/g, nameOf)
    .split('\n')
    .slice(2)
    .filter(Boolean);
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
  const called = new Promise((resolve) => bot.discord.once('call', resolve));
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
