import { expect, test } from 'vitest';
import { luckOf } from '../../src/engine/game/luck.ts';
import { findOperation } from '../../src/engine/ledger/history.ts';
import { storedNextSecret } from '../../src/features/deal/state.ts';
import { playerData } from '../../src/features/player/api.ts';
import { commitmentOf } from '../../src/kernel/random/commitment.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { closedCases, finishedDealsOf, offerAt, peek, playToOffer } from '../support/deal.ts';

// Two instances take turns at the interactions, so only the database keeps them in step.
const bot = useBot({ instances: 2 });

const studio = (change = {}) => ({
  ...example('deals', (data) => Object.assign(data.deals[0], change)),
  allowProfit: true,
});
const commitmentIn = ({ text }) => /Commitment: (\w+)/.exec(text)[1];

test.each([
  ['Deal', 'No Deal', 1],
  ['No Deal', 'Deal', 1],
  ['Deal', 'No Deal', 2],
  ['No Deal', 'Deal', 2],
  ['Deal', 'Deal', 1],
])('"%s" and "%s" pressed at once at offer %i settle one way, once', async (one, other, round) => {
  const ana = await bot.player(studio({ cases: [10, 10, 10, 10] }));
  const offer = await offerAt(ana, 'quick', round);
  const before = await ana.state();
  const [first, second] = await Promise.all([offer.press(one), offer.press(other)]);
  expect(second.text).toBe(first.text);
  const paid = first.text.includes('🤝 Deal!') ? round * 100 : round === 2 ? 1000 : 0;
  const after = await ana.state();
  expect([after.version, after.holdings.get('cash')]).toEqual([before.version + 1, 4500 + paid]);
});

test('cases chosen at once, at one table or two, start one game for one fee', async () => {
  const ana = await bot.player(example('deals', (data) => Object.assign(data.deals[1], { fee: { cash: 5 } })));
  const [quick, classic] = await Promise.all(['quick', 'classic'].map((table) => ana.run('deal', { table })));
  expect(commitmentIn(classic)).toBe(commitmentIn(quick));
  const replies = await Promise.all([quick.press('1'), classic.press('2'), quick.press('3'), quick.press('3')]);
  expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
  expect(await ana.holdings()).toEqual({ cash: 4500 });
});

test('100 in the wallet, with a checkout of 100 and a fee of 100 at once: one succeeds', async () => {
  const ana = await bot.player(
    example('deals', (data) => {
      data.start = { cash: 100 };
      data.deals[0].fee = { cash: 100 };
      data.items = [{ id: 'hat', rarity: 'common', price: { cash: 100 } }];
    }),
  );
  const [cart, lobby] = [await ana.run('buy', { item: 'hat' }), await ana.run('deal')];
  const replies = await Promise.all([cart.press('Checkout'), lobby.press('1')]);
  expect(replies.filter(({ text }) => text.includes('You need $100.00 more'))).toHaveLength(1);
  expect((await ana.holdings()).cash).toBeUndefined();
});

test('a game outlasts a restart, and a reseed that removes its table and its currency', async () => {
  const ana = await bot.player(studio());
  const offer = await offerAt(ana, 'classic');
  await ana.server.reseed(example('three-boxes'));
  await bot.restart();
  expect((await ana.run('deal')).text).toContain(offer.text);
  const ending = await offer.press('Deal');
  const cents = Number(/Offer: (\S+)/.exec(offer.text)[1].replace(/\D/g, ''));
  expect(await ana.holdings()).toEqual({ cash: 5000, winnings: cents });
  expect((await ending.press('Play again')).text).toContain('no Deal or No Deal table');
});

test('a stale button changes nothing and shows its game as it stands', async () => {
  const ana = await bot.player(studio());
  const lobby = await ana.run('deal');
  const [started, firstOffer, , secondOffer] = await playToOffer(await lobby.press('1'), 2);
  for (const stale of [await lobby.press('5'), await started.press('9'), await firstOffer.press('Deal')]) {
    expect([stale.message.id, stale.text]).toEqual([lobby.message.id, secondOffer.text]);
  }
  const ending = await secondOffer.press('Deal');
  await offerAt(ana, 'quick');
  const { version } = await ana.state();
  for (const stale of [await lobby.press('5'), await firstOffer.press('Deal')]) expect(stale.text).toBe(ending.text);
  expect((await ana.state()).version).toBe(version);
});

test('others can watch and cannot press', async () => {
  const ana = await bot.player(studio());
  const ben = ana.server.join('Ben');
  const offer = await offerAt(ana, 'quick');
  const refused = await offer.press('Deal', ben);
  expect([refused.isPublic, refused.text]).toEqual([false, expect.stringContaining('another player')]);
  expect([await ana.holdings(), await ben.holdings()]).toEqual([{ cash: 4500 }, { cash: 5000 }]);
});

test('a fee that has changed since it was shown is not charged, and the new one is shown', async () => {
  const ana = await bot.player(studio());
  const lobby = await ana.run('deal');
  await ana.server.reseed(studio({ fee: { cash: 9 } }));
  const refused = await lobby.press('1');
  expect([refused.isPublic, refused.text]).toEqual([false, expect.stringContaining('nothing was charged')]);
  expect(refused.messages[0].embeds[0].description).toContain('$9.00');
  expect(await ana.holdings()).toEqual({ cash: 5000 });
});

test('looking again rolls nothing, and until the end no secret or closed case is sent, told or exported', async () => {
  const ana = await bot.player(studio());
  const lobby = await ana.run('deal');
  expect((await ana.run('deal')).text).toBe(lobby.text);
  const replies = await playToOffer(await lobby.press('1'), 2);
  const { secret, board } = await peek(ana);
  const player = await ana.state();
  const secrets = [secret, storedNextSecret.read(player.state), luckOf(player).secret];
  expect([commitmentOf(secret), new Set(secrets).size]).toEqual([commitmentIn(lobby), 3]);

  const exported = await playerData(bot.game, player);
  const operations = await Promise.all(
    Array.from({ length: player.version }, (_, index) => findOperation(bot.game.db, player, index + 1)),
  );
  const sent = [lobby, ...replies, await ana.run('history')].map(({ message }) => message);
  for (const each of secrets) expect(JSON.stringify([sent, exported, operations])).not.toContain(each);
  expect(await finishedDealsOf(ana)).toEqual([]);
  expect(exported.deals.live).toEqual({
    game: 3,
    table: 'quick',
    currency: 'cash',
    ownCase: 1,
    opened: [2, 3].map((number) => ({ case: number, amount: (board[number - 1] / 100).toFixed(2) })),
    offers: [expect.any(String), expect.any(String)],
    commitment: commitmentIn(lobby),
  });

  await replies.at(-1).press('Deal');
  expect((await playerData(bot.game, await ana.state())).deals).toMatchObject({
    live: null,
    playedToday: { quick: 1 },
    finished: [{ secret, fee: { cash: '5.00' }, board: board.map((cents) => (cents / 100).toFixed(2)) }],
  });
});

test('two games with different boards look the same until a case is opened', async () => {
  const server = await bot.server(studio());
  const players = [server.join('Ana'), server.join('Ana')];
  const seen = [];
  for (const player of players) {
    const started = await (await player.run('deal')).press('1');
    expect(closedCases(started)).toHaveLength(8);
    const { embeds, components } = started.message;
    const ownerAndTime = new RegExp(`${player.id}(:\\d+)(-\\w+)?`, 'g');
    seen.push(JSON.stringify([embeds, components]).replace(ownerAndTime, '$1').replace(commitmentIn(started), ''));
  }
  expect(await peek(players[0])).not.toMatchObject({ board: (await peek(players[1])).board });
  expect(seen[0]).toBe(seen[1]);
});

test('a full holding is refused without telling what the own case holds, and the game waits', async () => {
  const ana = await bot.player(studio({ cases: [1, 1, 1000], fee: undefined, perDay: 5 }));
  const started = await (await ana.run('deal')).press('1');
  const { board } = await peek(ana);
  expect(board[0]).toBe(100);
  const offer = await started.press(String(board.lastIndexOf(100) + 1));
  await ana.give({ cash: 1e15 - 5000 - 6000 });
  expect((await offer.press('No Deal')).text).toContain('past the limit');
  expect((await offer.press('Deal')).text).toContain('You win $50.05');
  expect((await (await ana.run('deal')).press('1')).text).toContain('past the limit');
});
