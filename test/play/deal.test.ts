import { expect, test } from 'vitest';
import { dealStanding, topDeals } from '../../src/features/deal/api.ts';
import { commitmentOf } from '../../src/kernel/random/commitment.ts';
import { differenceIn } from '../../src/rules/deals/record.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { closedCases, finishedDealsOf, offerAt, peek, playToOffer } from '../support/deal.ts';

const bot = useBot();

const studio = (change = {}) => ({
  ...example('deals', (data) => Object.assign(data.deals[0], change)),
  allowProfit: true,
});
const dollars = (cents) => (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
const fieldsOf = (reply) => Object.fromEntries(reply.message.embeds[0].fields.map(({ name, value }) => [name, value]));

test('/deal shows the board, the fee and the rules for nothing, and choosing a case pays', async () => {
  const ana = await bot.player(studio());
  const lobby = await ana.run('deal');
  expect(lobby.isPublic).toBe(true);
  for (const words of ['fee of $5.00', '$0.01', '$18.74', "round's number ÷ 10"]) expect(lobby.text).toContain(words);
  expect(lobby.buttons).toEqual([...'123456789', 'The Full Show']);
  expect(await ana.holdings()).toEqual({ cash: 5000 });

  const board = await lobby.press('4');
  expect([board.message.id, closedCases(board)]).toEqual([lobby.message.id, [...'12356789']]);
  expect(await ana.holdings()).toEqual({ cash: 4500 });
});

test('with $10.00 opened first the banker offers $0.38, and with $0.01 next, $0.87', async () => {
  const ana = await bot.player(studio());
  const started = await (await ana.run('deal')).press('5');
  const { board } = await peek(ana);
  const first = await started.press(String(board.indexOf(1000) + 1));
  expect(first.text).toMatch(/held \$10\.00\.\n## Offer: \$0\.38\n> 🎩 /);
  const second = await (await first.press('No Deal')).press(String(board.indexOf(1) + 1));
  expect(second.text).toContain('Offer: $0.87');
  expect(second.text.match(/(?<=~~)\$[\d.]+/g)).toEqual(['$0.01', '$10.00']);
  expect(fieldsOf(second).Offers).toBe('$0.38 → $0.87');
  await second.press('Deal');
  expect(await ana.holdings()).toEqual({ cash: 4587 });
});

test.each([
  ['quick', 'Deal', [1, 1, 1, 1, 1, 1, 1]],
  ['quick', 'No Deal', [1, 1, 1, 1, 1, 1, 1]],
  ['classic', 'Deal', [6, 5, 4]],
  ['classic', 'No Deal', [6, 5, 4, 3, 2, 1, 1, 1, 1]],
])('%s is played to "%s"', async (table, answer, rounds) => {
  const ana = await bot.player(studio());
  const lobby = await ana.run('deal', { table });
  const started = await lobby.press('1');
  const { board, secret } = await peek(ana);
  const replies = await playToOffer(started, rounds.length);

  const closed = [...board];
  const offers = rounds.map((count, index) => {
    closed.splice(1, count);
    return Math.floor((closed.reduce((a, b) => a + b) * (index + 1)) / (closed.length * 10));
  });
  expect(replies.flatMap(({ text }) => /Offer: (\S+)/.exec(text)?.[1] ?? [])).toEqual(offers.map(dollars));

  const ending = await replies.at(-1).press(answer);
  const [prize, passedUp] = answer === 'Deal' ? [offers.at(-1), board[0]] : [board[0], offers.at(-1)];
  expect(await ana.holdings()).toEqual(table === 'quick' ? { cash: 4500 + prize } : { cash: 5000, winnings: prize });
  expect([ending.isPublic, ending.message.id]).toEqual([true, lobby.message.id]);
  expect(ending.text).toContain(`You win ${dollars(prize)}`);
  expect(ending.text).toContain(prize > passedUp ? 'A good' : 'A bad');
  expect(ending.text.match(/(?<=`\d\d` [~_*]*)\$[\d,.]+/g)).toEqual(board.map(dollars));
  expect(lobby.text).toContain(`Commitment: ${commitmentOf(secret)}`);
  expect(ending.text).toContain(`Secret: ${secret}`);

  const [record] = await finishedDealsOf(ana);
  expect([record.payout, differenceIn(record)]).toEqual([prize, undefined]);
});

test('each of 26 cases can be chosen, and the other 25 then fit in one message', async () => {
  const ana = await bot.player(studio());
  const lobby = await (await ana.run('deal')).press('The Full Show');
  const rest = await lobby.press('Cases 21–26');
  const numbers = Array.from({ length: 26 }, (_, index) => String(index + 1));
  expect([...closedCases(lobby), ...closedCases(rest)]).toEqual(numbers);
  expect(closedCases(await rest.press('26'))).toEqual(numbers.slice(0, 25));
});

test('a banker with percents offers them, and a game of equal cases is dead even', async () => {
  const ana = await bot.player(studio({ cases: [4, 4, 4, 4], banker: { percents: [12.5, 100] } }));
  const ending = await (await offerAt(ana, 'NINE cases', 2)).press('No Deal');
  expect(fieldsOf(ending).Offers).toBe('$0.50 → $4.00');
  expect(ending.text).toContain('Dead even');
});

test('/help leads to a table, "Play again" to a new one, and /history back to the ending', async () => {
  const ana = await bot.player(studio());
  const lobby = await (await (await ana.run('help')).pick('Getting more')).press('Deal or No Deal');
  const offer = await (await lobby.press('1')).press('2');
  const ending = await offer.press('Deal');
  const again = await ending.press('Play again');
  expect([lobby.isPublic, again.isPublic, again.message.id === ending.message.id]).toEqual([true, true, false]);
  expect(again.text).toContain('Choose your case');
  expect(ending.text).not.toContain(/Commitment: \w+/.exec(again.text)[0]);

  const history = await ana.run('history');
  expect(history.text).toContain('Started a game at Nine Cases for $5.00');
  const retold = await history.pick(/Deal: won \$0\.\d\d at Nine Cases/);
  expect([retold.isPublic, retold.text]).toEqual([false, ending.text]);
});

test("perDay counts by the server's calendar day, and by table", async () => {
  const ana = await bot.player(studio());
  bot.now = new Date('2027-03-10T23:00:00Z');
  const ending = await (await offerAt(ana, 'classic')).press('Deal');
  for (const refused of [await ending.press('Play again'), await ana.run('deal', { table: 'classic' })]) {
    expect([refused.isPublic, refused.buttons]).toEqual([false, ['Nine Cases', 'Shop']]);
    expect(refused.text).toContain(`Come back <t:${Date.parse('2027-03-11T00:00:00Z') / 1000}:R>`);
  }
  bot.now = new Date('2027-03-11T00:00:00Z');
  expect((await offerAt(ana, 'classic')).buttons).toEqual(['Deal', 'No Deal']);
});

test('refusals are private, say what to do, and cost nothing', async () => {
  const ana = await bot.player(studio({ fee: { cash: 60 } }));
  expect((await ana.run('deal')).text).toContain('The Full Show · for Show Winnings');
  const refusals = [
    await (await ana.run('deal', { table: 'quick' })).press('1'),
    await ana.run('deal', { table: 'nine' }),
    await (await bot.player()).run('deal'),
  ];
  expect(refusals.map(({ isPublic, text }) => [isPublic, text])).toEqual([
    [false, expect.stringContaining('You need $10.00 more')],
    [false, expect.stringContaining('Nine Cases (`quick`)')],
    [false, expect.stringContaining('no Deal or No Deal table')],
  ]);
  expect(await ana.holdings()).toEqual({ cash: 5000 });
  expect(await ana.suggest('deal', 'table', 'full')).toEqual([
    { name: 'The Full Show · 26 cases · free · 1 a day', value: 'classic' },
  ]);
});

test("the ranking keeps each player's best game in each currency", async () => {
  const server = await bot.server(studio());
  const [ana, ben, cy] = ['Ana', 'Ben', 'Cy'].map((name) => server.join(name));
  for (const [player, prize] of [
    [ana, 7],
    [ben, 5],
    [ben, 9],
    [ana, 3],
  ]) {
    await server.reseed(studio({ cases: [prize, prize, prize] }));
    await (await offerAt(player, 'quick')).press('No Deal');
  }
  const { db } = bot.game;
  expect(await topDeals(db, server.id, 'cash', { most: 10 })).toMatchObject([
    { userId: ben.id, payout: 900, tableName: 'Nine Cases' },
    { userId: ana.id, payout: 700 },
  ]);
  expect(await topDeals(db, server.id, 'winnings', { most: 10 })).toEqual([]);
  expect(await dealStanding(db, ana.actor, 'cash')).toMatchObject({ rank: 2, payout: 700 });
  expect(await dealStanding(db, cy.actor, 'cash')).toBeUndefined();
});

test('30 tables with the longest names, ids and amounts fit in messages, whole', async () => {
  const name = (n) => `[x](https://example.com) @everyone ${n}`.padEnd(80, '*');
  const currency = 'c'.repeat(64);
  const ana = await bot.player(
    example('deals', (data) => {
      data.allowProfit = true;
      data.currencies.push({ id: currency, name: name(''), symbol: '********', decimals: 2 });
      data.deals = Array.from({ length: 30 }, (_, n) => ({
        id: String(n).padEnd(64, 'é'),
        name: name(n),
        description: '_'.repeat(1000),
        currency,
        cases: Array.from({ length: 26 }, (_, index) => 9e12 + index),
        banker: { percents: Array(24).fill('99.123456789') },
      }));
    }),
  );
  const tables = await (await (await ana.run('deal')).press('Other tables')).press('Next');
  const lobby = await tables.pick(name(29));
  const replies = await playToOffer(await lobby.press('1'), 24);
  const ending = await replies.at(-1).press('No Deal');
  for (const { text } of [lobby, ...replies, ending]) expect(text).not.toContain('…');
  expect([lobby, ending].map((reply) => Object.keys(fieldsOf(reply)).length)).toEqual([2, 3]);
  expect((await ending.press('Play again')).markdown).toContain(name(29));
});

test('the built-in catalog has both tables, and winnings buy trophies that sell back only for winnings', async () => {
  expect(example('built-in').deals).toMatchObject(example('deals').deals);
  const ana = (await bot.server()).join();
  await ana.give({ winnings: 60_000 });
  await ana.buy({ 'studio-mug': 1 });
  expect(await ana.holdings()).toMatchObject({ winnings: 10_000, 'studio-mug': 1 });
  const { items } = (await ana.state()).catalog.current;
  const trophies = items.filter(({ prices }) => prices.some(({ cost }) => cost.get('winnings') > 0));
  expect(trophies.map(({ sell }) => sell.ids)).toEqual(Array(4).fill(['winnings']));
});
