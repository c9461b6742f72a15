import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { endLapsedOrders } from '../../src/features/market/api.ts';
import { useBot } from '../support/bot.ts';
import { onPostgres } from '../support/database.ts';
import { lockOnAccount, raceBehind } from '../support/lock.ts';
import { askToDelete, marketplace, place, quote, travel, worth } from '../support/market.ts';
import { bazaar } from '../support/trade.ts';

// Two instances take turns at the interactions, so only the database keeps them in step.
const bot = useBot({ instances: 2 });

const confirming = (shown) => () => shown.press('Confirm');
const lockOnBooks = ({ id }) => sql`select from market_books where guild_id = ${id} for update`;
const bought = (replies) => replies.filter(({ text }) => /You bought/.test(text)).length;

test('one listing fills once, however many reach for it', async () => {
  const { ana, ben, cy } = await marketplace(bot);
  await place(ana, 'sell', 2);
  const shown = [await quote(ben, 'buy', 2), await quote(cy, 'buy', 2)];
  expect(bought(await raceBehind(bot.game.db, lockOnAccount(ana), shown.map(confirming)))).toBe(1);
  expect(await worth(ana)).toEqual([{ cash: '51.90', ring: '2' }, {}]);
});

test('a double click places one order', async () => {
  const { ana, cy } = await marketplace(bot);
  await place(ana, 'sell', 2, 3);
  const press = confirming(await quote(cy, 'buy', 2));
  await raceBehind(bot.game.db, lockOnAccount(cy), [press, press]);
  expect((await press()).text).toContain('already placed');
  expect(await worth(cy)).toEqual([{ cash: '48.00', ring: '1' }, {}]);
});

test.each([
  ['in an empty book', false],
  ['in a book with orders', true],
])('a buy and a sale that arrive together meet, %s', async (_where, hasOrders) => {
  const { server, ana, ben, cy } = await marketplace(bot);
  if (hasOrders) await place(ben, 'sell', 9);
  const shown = [await quote(ana, 'sell', 2), await quote(cy, 'buy', 2)];
  const lock = hasOrders ? lockOnBooks(server) : sql`select from accounts where guild_id = ${server.id} for update`;
  await raceBehind(bot.game.db, lock, shown.map(confirming));
  expect(await worth(cy)).toEqual([{ cash: '48.00', ring: '1' }, {}]);
});

test('two players who buy from each other, and two who cancel in the same books, do not deadlock', async () => {
  const { server, ana, ben } = await marketplace(bot);
  await Promise.all([ana.give({ cloak: 2 }), ben.give({ cloak: 2 })]);
  await place(ana, 'sell', 2);
  await place(ben, 'sell', 5, 1, 'cloak');
  const shown = [await quote(ana, 'buy', 5, 1, 'cloak'), await quote(ben, 'buy', 2)];
  expect(bought(await raceBehind(bot.game.db, lockOnAccount(ana), shown.map(confirming)))).toBe(2);

  for (const [player, item] of [
    [ana, 'ring'],
    [ana, 'cloak'],
    [ben, 'cloak'],
    [ben, 'ring'],
  ])
    await place(player, 'sell', 9, 1, item);
  const lists = [await ana.run('market orders'), await ben.run('market orders')];
  await raceBehind(
    bot.game.db,
    lockOnBooks(server),
    lists.map((list) => () => list.press('Cancel all')),
  );
  expect([(await worth(ana))[1], (await worth(ben))[1]]).toEqual([{}, {}]);
});

const SOLD = [{ cash: '51.90', ring: '2' }, {}];
const UNSOLD = [{ cash: '50.00', ring: '3' }, {}];

/** How to make each ready, and what Ana has if the fill comes first, and if it comes second. */
const RIVALS = {
  'a cancel': [async (_scene, placed) => () => placed.press('Cancel order'), SOLD, UNSOLD],
  "an admin's cancel": [
    async ({ admin, ana }) => {
      const shown = await admin.run('admin inspect', { user: ana.id });
      return () => shown.press('Cancel their orders');
    },
    SOLD,
    UNSOLD,
  ],
  'an erasure': [({ ana }) => askToDelete(ana), [{}, {}], [{}, {}]],
  '/admin take': [
    async ({ admin, ana }) =>
      () =>
        admin.run('admin take', { user: ana.id, item: 'ring', amount: '2' }),
    [{ cash: '51.90' }, {}],
  ],
};

test.each(
  Object.keys(RIVALS).flatMap((rival) => [
    [rival, 'first'],
    [rival, 'second'],
  ]),
)('against %s, a fill that comes %s happens wholly or not at all', async (name, turn) => {
  const scene = await marketplace(bot);
  const [ready, ifFilled, ifNot] = RIVALS[name];
  const rival = await ready(scene, await place(scene.ana, 'sell', 2));
  const fill = confirming(await quote(scene.cy, 'buy', 2));
  // A rival that remembers an older Ana would lose its place in the queue.
  await bot.restart();
  const replies = await raceBehind(
    bot.game.db,
    lockOnAccount(scene.ana),
    turn === 'first' ? [fill, rival] : [rival, fill],
  );
  const isFilled = bought(replies) === 1;
  if (onPostgres) expect(isFilled).toBe(turn === 'first' || !ifNot);
  expect(await worth(scene.ana)).toEqual(isFilled ? ifFilled : ifNot);
  expect(await worth(scene.cy)).toEqual(
    isFilled ? [{ cash: '48.00', ring: '1' }, {}] : [{ cash: '48.00' }, { cash: '2.00' }],
  );
});

test.runIf(onPostgres)('an order that expires while its fill commits is not also returned', async () => {
  const { server, ana, cy } = await marketplace(bot);
  await place(ana, 'sell', 2);
  const fill = confirming(await quote(cy, 'buy', 2));
  const expiry = () => {
    travel(bot, 7);
    return endLapsedOrders(bot.instances[1].game, { guildId: server.id, key: ana.id });
  };
  await raceBehind(bot.game.db, lockOnAccount(ana), [fill, expiry]);
  expect(await worth(ana)).toEqual(SOLD);
});

test.runIf(onPostgres)('an order that commits just after the market has closed is returned too', async () => {
  const { server, ana, previewReseed } = await marketplace(bot);
  await (await place(ana, 'sell', 9)).press('Cancel order');
  const [shown, preview] = [await quote(ana, 'sell', 2), await previewReseed(bazaar())];
  let placing = Promise.resolve();
  await bot.game.db.transaction(async (tx) => {
    await tx.execute(lockOnBooks(server));
    placing = shown.press('Confirm');
    const waiting = sql`datname = current_database() and wait_event_type = 'Lock'`;
    await expect.poll(() => bot.game.db.$count(sql`pg_stat_activity`, waiting)).toBe(1);
    await preview.player.begin({ type: 'press', message: preview.message, customId: preview.button('Apply').custom_id })
      .acknowledged;
  });
  await placing;
  expect((await worth(ana))[1]).toEqual({ ring: '1' });
  travel(bot, 1 / 24 / 30);
  await bot.runDueTasks();
  expect(await worth(ana)).toEqual(UNSOLD);
});

test('a buyer and a seller can delete their data at once', async () => {
  const { server, ana, cy } = await marketplace(bot);
  await place(ana, 'sell', 2, 3);
  for (const _ of [1, 2]) await place(cy, 'buy', 2);
  const fills = sql`select from market_fills where guild_id = ${server.id}`;
  await raceBehind(bot.game.db, sql`${fills} for update`, [await askToDelete(ana), await askToDelete(cy)]);
  expect(await bot.game.db.$count(sql`(${fills} and buyer_id = '0' and seller_id = '0') as erased`)).toBe(2);
});
