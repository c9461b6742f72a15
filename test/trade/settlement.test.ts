import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { referenceOf } from '../../src/features/admin/api.ts';
import { playerData } from '../../src/features/player/api.ts';
import { askToErase, erase } from '../../src/features/privacy/api.ts';
import { deleteOffers } from '../../src/features/trade/store.ts';
import { useBot } from '../support/bot.ts';
import { onPostgres } from '../support/database.ts';
import { lockOnAccount, raceBehind } from '../support/lock.ts';
import { bazaar, pickIn, traders, UNTRADED } from '../support/trade.ts';

// Two instances take turns at the interactions, so only the database keeps them in step.
const bot = useBot({ instances: 2 });

const times = (count, action) => Promise.all(Array.from({ length: count }, action));
const completed = (replies) => replies.filter(({ text }) => text.includes('Trade complete'));
const lock = async (player, name) => (await (await player.run('inventory')).pick(name)).press('Lock');
const untradableRing = bazaar((data) => Object.assign(data.items[0], { tradable: false }));

test.each([
  ['the maker has sold it', ({ ana }) => ana.run('sell', { item: 'ring', quantity: 3 }), /^Ana's side.*not have Ring/],
  ['the accepter has sold it', ({ ben }) => ben.run('sell', { item: 'cloak' }), /^Your side.*not have Cloak/],
  ['the maker has locked it', ({ ana }) => lock(ana, 'Ring'), /^Ana's side.*they have locked Ring/],
  ['the accepter has locked it', ({ ben }) => lock(ben, 'Cloak'), /^Your side.*you have locked Cloak/],
  ['a holding is full', ({ ana }) => ana.give({ cloak: 10 ** 15 }), /^Ana's side.*Cloak would pass the limit/],
  ['a reseed has bound it', ({ server }) => server.reseed(untradableRing), /Ring cannot be traded/],
  ['slots have shrunk', ({ server }) => server.reseed({ ...bazaar(), slots: 1 }), /^Ana's side.*2 slots, and have 1/],
  ['trading is off', ({ admin }) => admin.run('admin settings', { trading: 'off' }), /turned off/],
])('when %s since the offer, accepting says so and moves nothing', async (_what, meddle, words) => {
  const scene = await traders(bot);
  const made = await scene.offer();
  await meddle(scene);
  const before = await scene.holdings();
  const refusal = await made.press('Accept', scene.ben);
  expect(refusal.text).toMatch(words);
  expect([refusal.isPublic, await scene.holdings()]).toEqual([false, before]);
});

test('a slot that the trade frees is room for what it brings', async () => {
  const { ben, offer } = await traders(bot, { ...bazaar(), slots: 1 });
  const made = await offer({ give: 'ring', 'give-amount': '3', get: 'cloak' });
  expect((await made.press('Accept', ben)).text).toContain('Trade complete');
});

test('a pet goes only to someone without one, and the refused offer can be accepted later', async () => {
  const { ana, ben, offer } = await traders(bot);
  await Promise.all([ana.give({ owl: 1 }), ben.give({ owl: 1 })]);
  const made = await offer({ give: 'owl' });
  expect((await made.press('Accept', ben)).text).toContain('you already have Owl');
  await ben.spend({ owl: 1 });
  await made.press('Accept', ben);
  expect([(await ana.holdings()).owl, await ben.holdings()]).toEqual([undefined, { cash: 5000, cloak: 1, owl: 1 }]);
});

test('a minimum time in the server holds for both players, when offering and again when accepting', async () => {
  const { server, ana, admin } = await traders(bot);
  const spare = server.join('Spare', { joinedAt: '2027-03-03T18:00:00Z' });
  const gift = () => spare.run('trade', { user: ana.id, give: 'cash', 'give-amount': '50' });
  const [from, to] = [await gift(), await ana.run('trade', { user: spare.id, give: 'ring' })];
  expect((await admin.run('admin settings', { 'trade-after-days': 7 })).text).toContain('Saved');

  const when = `can trade <t:${Date.parse('2027-03-10T18:00:00Z') / 1000}:R>`;
  expect((await gift()).text).toContain(`needs 7 days in the server. You ${when}`);
  expect((await to.press('Accept', spare)).text).toContain(`You ${when}`);
  expect((await from.press('Accept', ana)).text).toContain(`Spare ${when}`);
  expect((await ana.run('trade', { user: spare.id })).text).toContain(`Spare ${when}`);
  bot.now = new Date('2027-03-10T18:00:00Z');
  expect((await from.press('Accept', ana)).text).toContain('Trade complete');
});

test('with trading off, an offer can only be declined', async () => {
  const { ben, admin, offer } = await traders(bot);
  const made = await offer();
  await admin.run('admin settings', { trading: 'off' });
  for (const { text } of [await offer(), await pickIn(made, 'remove', 'Cloak', ben)]) {
    expect(text).toContain('turned off');
  }
  expect((await made.press('Decline', ben)).text).toContain('declined');
  await admin.run('admin settings', { clear: 'trading' });
  expect((await offer()).isPublic).toBe(true);
});

test('"Accept" clicked five times at once trades once, and every click is answered', async () => {
  const { ben, offer, holdings } = await traders(bot);
  const made = await offer({ give: 'ring' });
  expect(completed(await times(5, () => made.press('Accept', ben)))).toHaveLength(5);
  expect((await holdings()).map(({ ring }) => ring)).toEqual([2, 1]);
});

test('of 14 offers made at once ten stand, and three rings settle three of them', async () => {
  const { ben, offer, holdings } = await traders(bot);
  const made = await times(14, () => offer({ give: 'ring' }));
  expect(made.filter(({ text }) => text.includes('the most allowed'))).toHaveLength(4);
  const open = made.filter(({ isPublic }) => isPublic);
  expect(completed(await Promise.all(open.map((each) => each.press('Accept', ben))))).toHaveLength(3);
  expect((await holdings()).map(({ ring }) => ring)).toEqual([undefined, 3]);
});

test('A trades to B and B trades to A, accepted at once: no deadlock, and totals are conserved', async () => {
  const { ana, ben, holdings } = await traders(bot);
  const gifts = (from, to, amount) =>
    times(10, async () => [await from.run('trade', { user: to.id, give: 'cash', 'give-amount': amount }), to]);
  const [[hers, ...herOthers], [his, ...hisOthers]] = await Promise.all([gifts(ana, ben, '1'), gifts(ben, ana, '3')]);
  const accept = ([gift, to]) => gift.press('Accept', to);
  const first = await raceBehind(bot.game.db, lockOnAccount(ana), [() => accept(his), () => accept(hers)]);
  const others = await Promise.all([...herOthers, ...hisOthers].map(accept));
  expect(completed([...first, ...others])).toHaveLength(20);
  expect((await holdings()).map(({ cash }) => cash)).toEqual([7000, 3000]);
});

test.each([
  ['a withdrawal', (made, ana) => made.press('Decline', ana)],
  ['a change', (made, ana) => pickIn(made, 'remove', '$1.00', ana)],
])('when "Accept" races %s, exactly one of them happens', async (_what, rival) => {
  const { server, ana, ben, offer } = await traders(bot);
  const offers = sql`select from trade_offers where guild_id = ${server.id} for update`;
  let trades = 0;
  for (const isAcceptFirst of [true, false]) {
    const made = await offer({ give: 'cash', 'give-amount': '1' });
    const inTurn = (pair) => (isAcceptFirst ? pair : pair.toReversed());
    const rivals = inTurn([() => made.press('Accept', ben), () => rival(made, ana)]);
    const [accepted, other] = inTurn(await raceBehind(bot.game.db, offers, rivals));
    expect(accepted.isPublic).toBe(!other.isPublic);
    trades += Number(accepted.isPublic);
  }
  expect((await ben.holdings()).cash).toBe(5000 + 100 * trades);
});

test.runIf(onPostgres)('two deletions that come upon the same offers in opposite orders do not deadlock', async () => {
  const { server, offer } = await traders(bot);
  await times(2, () => offer());
  const { db } = bot.game;
  const here = sql`guild_id = ${server.id}`;
  const oldest = sql`${here} and id = (select min(id) from trade_offers where ${here})`;
  // An update moves a row to the end of its table, where a scan meets it last.
  await db.execute(sql`update trade_offers set revision = revision where ${oldest}`);
  const deleteInTurn = (conditions) => () =>
    db.transaction(async (tx) => {
      await tx.execute(sql`set local enable_indexscan = off`);
      await tx.execute(sql`set local enable_bitmapscan = off`);
      for (const which of conditions) await deleteOffers(tx, which);
    });
  const lock = sql`select from trade_offers where ${oldest} for update`;
  await raceBehind(db, lock, [deleteInTurn([oldest, here]), deleteInTurn([here])]);
  expect(await db.$count(sql`trade_offers`, here)).toBe(0);
});

test('/admin undo refuses a trade by name', async () => {
  const { ben, admin, offer, holdings } = await traders(bot);
  await (await offer()).press('Accept', ben);
  const before = await holdings();
  const refusal = await admin.run('admin undo', { operation: referenceOf(ben.actor, (await ben.state()).version) });
  expect(refusal.text).toContain('(Trade: gave Cloak for Ring) cannot be undone');
  expect(await holdings()).toEqual(before);
});

test("a player's data lists their open offers from their own side", async () => {
  const { ana, ben, offer, holdings } = await traders(bot);
  await offer({ give: 'cash', 'give-amount': '2.5', get: 'cloak' });
  const { openOffers } = await playerData(bot.game, await ben.state());
  expect(openOffers).toMatchObject([{ partner: ana.id, give: { cloak: '1' }, get: { cash: '2.50' } }]);
  expect(await holdings()).toEqual(UNTRADED);
});

test("erasing a player ends their offers, and leaves their partner's history and goods whole", async () => {
  const { ana, ben, offer } = await traders(bot);
  await (await offer()).press('Accept', ben);
  const [hers, his] = [await offer({ give: 'ring' }), await ben.run('trade', { user: ana.id, give: 'ring' })];
  await (await ana.run('privacy delete')).press('Confirm');
  for (const late of [await hers.press('Accept', ben), await his.press('Accept', ana)]) {
    expect(late.text).toContain('has ended');
  }
  expect((await (await ben.run('history')).pick(/gave Cloak for Ring/)).text).toMatch(/gave.*Cloak.*got.*Ring/s);
  expect([await ana.holdings(), await ben.holdings()]).toEqual([{}, { cash: 5000, ring: 1 }]);
});

test('a paused player cannot pay for boxes by trade, and their partner is not told of the pause', async () => {
  const { ana, ben, offer } = await traders(bot);
  await ben.give({ crate: 1 });
  const made = await offer({ give: 'cash', 'give-amount': '5', get: 'crate' });
  await (await ana.run('limits pause', { days: 1 })).press('Confirm');
  expect((await made.press('Accept', ben)).text).toMatch(/^The other player cannot take boxes/);
  expect((await (await offer()).press('Accept', ben)).text).toContain('Trade complete');
});

test('the second press of a double click is out of date, not "busy", if the partner deleted their data meanwhile', async () => {
  const { ana, ben, offer } = await traders(bot);
  const shown = await offer();
  for (const { game } of bot.instances) {
    const actTogether = game.actTogether.bind(game);
    const overtaken = vi.spyOn(game, 'actTogether').mockImplementationOnce(async (...trade) => {
      await actTogether(...trade);
      await erase(game, ana.actor, await askToErase(game, ana.actor));
      return actTogether(...trade);
    });
    onTestFinished(() => overtaken.mockRestore());
  }
  expect((await shown.press('Accept', ben)).text).toContain('out of date');
  expect(await ben.holdings()).toEqual({ cash: 5000, ring: 1 });
});
