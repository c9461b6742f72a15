import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { checkLedger } from '../../src/features/admin/api.ts';
import { readBook } from '../../src/features/market/api.ts';
import { chartOf } from '../../src/features/market/discord/book-views.ts';
import { ENGLISH } from '../../src/messages/locale.ts';
import { useBot } from '../support/bot.ts';
import { read } from '../support/catalogs.ts';
import { askToDelete, marketplace, marketShop, place, travel, worth } from '../support/market.ts';

const bot = useBot();

test('browsing lists what is for sale, what the player lacks, and what is wanted of them', async () => {
  const { ana, ben, cy } = await marketplace(bot);
  await ana.give({ cloak: 1 });
  await place(ana, 'sell', 7, 1, 'cloak');
  await place(ana, 'sell', 4, 2);
  await place(ana, 'sell', 3);
  await place(cy, 'buy', 2, 5);
  await place(cy, 'buy', 2, 1, 'lamp');
  const listing = await ben.run('market browse');
  expect(listing.text).toMatch(/Cloak 🆕 · from \$7\.00\n.*Ring · from \$3\.00 · you have 3/);
  expect((await listing.press('What I lack')).choices).toEqual(['Cloak']);
  expect((await listing.press('Wanted from me')).choices).toEqual(['Ring']);
  expect((await (await ana.run('market browse')).press('What I lack')).choices).toEqual([]);

  const book = await listing.pick('Ring');
  expect(book.text).toContain('For sale\n$3.00 × 1\n$4.00 × 2\nWanted\n$2.00 × 5');
  await (await book.press('Sell · $2.00')).press('Confirm');
  const card = await ben.run('card', { item: 'ring' });
  expect(card.text).toContain('Going price: $2.00 · For sale from $3.00');
  const bought = await (await card.press('Buy', cy)).press('Confirm');
  expect([bought.isPublic, bought.text]).toEqual([
    false,
    expect.stringContaining('bought Ring on the market for $3.00'),
  ]);
});

test("the chart has the sales oldest first, on the server's days", async () => {
  const { ana, cy, admin } = await marketplace(bot);
  await admin.run('admin settings', { 'time-zone': 'Pacific/Auckland' });
  for (const price of [4, 2, 3]) {
    await place(ana, 'sell', price);
    await place(cy, 'buy', price);
    travel(bot, 1);
  }
  expect(chartOf(await readBook(bot.game, cy.actor, { ref: 'ring' }), ENGLISH).chart).toMatchObject({
    points: [{ value: 400 }, { value: 200 }, { value: 300 }],
    low: { label: '$2.00' },
    high: { label: '$4.00' },
    level: { value: 300 },
    from: 'Mar 11',
    to: 'Mar 13',
  });
});

test('an export has the orders and fills, and an erasure leaves the other side whole', async () => {
  const { ana, cy, admin } = await marketplace(bot);
  await place(ana, 'sell', 2, 3);
  await place(cy, 'buy', 2);
  const exported = JSON.parse(await (await ana.run('privacy export')).file());
  expect(exported).toMatchObject({
    escrow: { ring: '2' },
    records: { market_orders: [{ remaining: 2 }], market_fills: [{ proceeds: 190, fee: 10 }] },
  });
  await (await askToDelete(ana))();
  expect(await worth(ana)).toEqual([{}, {}]);
  expect((await cy.run('market browse', { item: 'ring' })).text).toMatch(/Going price: \$2\.00.*For sale\nNone/s);
  expect(String(await (await cy.run('privacy export')).file())).not.toContain(ana.id);
  expect((await admin.run('admin stats')).text).toContain(
    '0 open orders · 1 fill for $2.00, of which $0.10 went in fees',
  );
});

test.each([
  ['market_orders set remaining = remaining - 1', ['orders ring 2 1'], /2 of `ring` in escrow/],
  ['market_fills set fee = fee + 1', ['fees cash 200 201'], /proceeds and fees come to 201/],
  ['market_fills set fee = 0, proceeds = 200', ['fills cash 190 200'], /their fills give 200/],
])('the audit notices: update %s', async (damage, expected, words) => {
  const { server, ana, cy, admin } = await marketplace(bot);
  await place(ana, 'sell', 2, 3);
  await place(cy, 'buy', 2);
  await bot.game.db.execute(sql`update ${sql.raw(damage)} where guild_id = ${server.id}`);
  const { discrepancies } = await checkLedger(bot.game, server.id);
  expect(discrepancies.map((each) => [each.against, each.asset, each.held, each.explained].join(' '))).toEqual(
    expected,
  );
  expect((await admin.run('admin audit')).text).toMatch(words);
  bot.servers.pop();
});

test.each([
  [{ currency: 'honour' }, /tradable: false/],
  [{ currency: 'ring' }, /ring/],
  [{ currency: 'cash', fee: 101 }, /100/],
  [{ currency: 'cash', days: 0 }, /days/],
])('a catalog with the market %j is refused', (market, words) => {
  expect(read(marketShop({ market })).errors).toEqual([expect.stringMatching(words)]);
});

test('the balance says where money in an order has gone, and leaves listed goods out', async () => {
  const { ana } = await marketplace(bot);
  await place(ana, 'sell', 9);
  expect((await ana.run('balance')).text).not.toContain('Set aside');
  await place(ana, 'buy', 2, 3, 'lamp');
  expect((await ana.run('balance')).text).toMatch(/Set aside for market orders\n\$6\.00$/m);
});

test('the inventory tells its owner, and nobody else, how many goods are listed', async () => {
  const { ana, ben } = await marketplace(bot);
  await place(ana, 'buy', 2, 3, 'lamp');
  expect((await ana.run('inventory')).text).not.toContain('set aside');
  await place(ana, 'sell', 9, 2);
  expect((await ana.run('inventory')).text).toContain('2 set aside for market orders');
  const seen = (await ben.run('inventory', { user: ana.id })).text;
  expect(seen).toContain('Ring');
  expect(seen).not.toContain('set aside');
});
