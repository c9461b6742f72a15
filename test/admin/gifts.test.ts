import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import * as api from '../../src/features/gifts/api.ts';
import { giftClaims, wrongCodes } from '../../src/features/gifts/tables.ts';
import { adminShop, deliverTwice, latestPost } from '../support/admin.ts';
import { ARCADE } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { curios } from '../support/curios.ts';
import { lockOnAccount, raceBehind } from '../support/lock.ts';

const bot = useBot({ instances: 2 });

const MINUTE = 60_000;
const wait = (ms) => {
  bot.now = new Date(bot.now.getTime() + ms);
};
const rowsIn = (table, server) => bot.game.db.$count(table, eq(table.guildId, server.id));
const redeem = async (player, code) => (await player.run('redeem', { code })).text;
const erase = async (player) => (await player.run('privacy delete')).press('Confirm');
const outcomeOf = (promise) =>
  promise.then(
    () => 'paid',
    ({ code }) => code,
  );

async function shop(data = curios()) {
  const made = await adminShop(bot, data);
  const { boss, ana } = made;
  return {
    ...made,
    code: (code, more) => boss.run('admin code', { code, item: 'gold', amount: '5', ...more }),
    async gift(more) {
      await boss.run('admin gift', { item: 'gold', amount: '5', ...more });
      return latestPost(ana);
    },
  };
}

test('a gift pays each member once and in private, is in the log and the stats, and is undone like a grant', async () => {
  const { server, boss, ana, gift, undo, referenceTo } = await shop();
  const post = await gift({ item: 'Cash', amount: '$7.99' });
  const claims = await Promise.all([1, 2, 3].map(() => post.press('Claim')));
  expect(claims.filter(({ text }) => text.includes('You received $7.99'))).toHaveLength(1);
  expect(claims.flatMap(({ messages }) => messages.map(({ onlyFor }) => onlyFor))).toEqual(Array(3).fill(ana.id));
  await bot.restart();
  expect((await post.press('Claim')).text).toContain('already claimed');
  expect((await post.press('Claim', server.join('Ben'))).text).toContain('You received $7.99');
  expect((await ana.holdings()).cash).toBe(20_799);
  expect((await boss.run('admin stats')).text).toContain('Gifts: $15.98');
  expect((await boss.run('admin audit')).text).toContain('Boss posted a gift of $7.99');

  await undo(await referenceTo('Claimed a gift: $7.99'));
  await post.press('Claim');
  expect((await ana.holdings()).cash).toBe(20_000);
});

test('a code is the same in any letter case, and belongs to one server', async () => {
  const { server, ana, code } = await shop();
  await code(' Straße İki ');
  expect((await code('STRASSE IKI')).text).toContain('already open');
  expect(await redeem(ana, 'strasse  iki\u200b')).toContain('You received 5');
  expect(await redeem(ana, 'Straße İki')).toContain('already redeemed');
  expect(await redeem(server.join('Ben'), 'ＳＴＲＡＳＳＥ IKI')).toContain('You received 5');
  expect(await redeem(await bot.player(), 'Straße İki')).toContain('not a code in this server');
});

test('a code never passes its uses when both processes reach for the last', async () => {
  const { server, code } = await shop();
  await code('RUSH', { uses: 3 });
  const players = ['A', 'B', 'C', 'D'].map((name) => server.join(name));
  const rivals = players.map(
    (player, index) => () => outcomeOf(api.redeem(bot.instances[index % 2].game, player.actor, 'rush')),
  );
  const race = (pair) => raceBehind(bot.game.db, sql`select from gifts where guild_id = ${server.id} for update`, pair);
  expect(await race(rivals.slice(0, 2))).toEqual(['paid', 'paid']);
  expect((await race(rivals.slice(2))).sort()).toEqual(['gift-over', 'paid']);
  const gold = await Promise.all(players.map(async (player) => (await player.holdings()).gold));
  expect(gold.sort()).toEqual([100, 105, 105, 105]);
  expect(await redeem(server.join('Late'), 'rush')).toContain('used up');
  expect(await rowsIn(giftClaims, server)).toBe(0);
});

test('a crowd gets exactly the uses that a code has', async () => {
  const { server, code } = await shop();
  await code('CROWD', { uses: 15 });
  const players = Array.from({ length: 20 }, () => server.join());
  const crowd = players.map(({ actor }, index) => outcomeOf(api.redeem(bot.instances[index % 2].game, actor, 'crowd')));
  expect((await Promise.all(crowd)).filter((outcome) => outcome === 'paid')).toHaveLength(15);
});

test('deleting data allows no second claim and no more guesses, and spoils no gift that is still to claim', async () => {
  const { ana, gift, code } = await shop();
  const [claimed, unclaimed] = [await gift(), await gift({ amount: '9' })];
  await code('WELCOME');
  await claimed.press('Claim');
  await redeem(ana, 'welcome');
  await redeem(ana, 'nope');
  await erase(ana);
  expect((await claimed.press('Claim')).text).toContain('already claimed');
  expect(await redeem(ana, 'welcome')).toContain('already redeemed');
  expect(await redeem(ana, 'nope')).toContain('3 more tries');
  await unclaimed.press('Claim');
  expect(await ana.holdings()).toEqual({ gold: 9 });
  const { records } = JSON.parse((await ana.run('privacy export')).file());
  expect([records.gift_claims.length, records.wrong_codes.length]).toEqual([3, 2]);
});

test('five wrong codes in ten minutes stop even a right one, across processes and a restart', async () => {
  const { server, ana, code } = await shop();
  await code('SECRET');
  await redeem(ana, 'first');
  wait(4 * MINUTE);
  for (const guess of ['second', 'third', 'fourth']) await redeem(ana, guess);
  const guesses = bot.instances.map(
    ({ game }) =>
      () =>
        outcomeOf(api.redeem(game, ana.actor, 'fifth')),
  );
  const outcomes = await raceBehind(bot.game.db, lockOnAccount(ana), guesses);
  expect(outcomes.sort()).toEqual(['too-many-wrong-codes', 'wrong-code']);
  await bot.restart();
  wait(6 * MINUTE - 1);
  expect(await redeem(ana, 'secret')).toContain('5 wrong codes in 10 minutes');
  expect(await redeem(server.join('Ben'), 'secret')).toContain('You received');
  wait(1);
  expect(await redeem(ana, 'secret')).toContain('You received');
  wait(4 * MINUTE);
  await bot.runDueTasks();
  expect(await rowsIn(wrongCodes, server)).toBe(0);
});

test('a claim that is refused for room, a retired thing or a pet already owned uses nothing up', async () => {
  const roomy = (slots, change = (_data) => {}) => curios((data) => change(Object.assign(data, { slots })));
  const { server, ana, code } = await shop(roomy(1, (data) => Object.assign(data.pets[0], { fallback: {} })));
  await code('TREAT', { item: 'pastry', amount: '1', uses: 1 });
  await code('HOOT', { item: 'owl', amount: '1', uses: 1 });
  await ana.give({ salt: 1, owl: 1 });
  expect(await redeem(ana, 'treat')).toContain('does not fit');
  expect(await redeem(ana, 'hoot')).toContain('nothing was claimed');
  await server.reseed(ARCADE);
  expect(await redeem(ana, 'treat')).toContain('no longer part of this shop');
  expect((await code('OLD', { item: 'pastry' })).text).toContain('no longer part of this shop');
  await server.reseed(roomy(2));
  expect(await redeem(ana, 'treat')).toContain('You received Éclair');
  expect(await redeem(ana, 'hoot')).toContain('the spare became $1.00');
});

test('a role is checked at the press, and a pause lets a box be claimed but not opened', async () => {
  const { server, ana, role, gift } = await shop();
  const post = await gift({ item: 'crate', amount: '1', role: role.id });
  expect((await post.press('Claim')).text).toContain(`only for members with <@&${role.id}>`);
  ana.person.roleIds.push(role.id);
  await (await ana.run('limits pause', { days: 1 })).press('Confirm');
  await (await post.press('Claim')).press('Open');
  expect((await ana.holdings()).crate).toBe(1);

  server.guild.roles.push({ id: server.id, name: '@everyone', position: 0 });
  expect((await (await gift({ role: server.id })).press('Claim')).text).toContain('You received');
});

test('a gift ends on time, loses its button, and forgets who claimed it', async () => {
  const { server, boss, gift } = await shop();
  const post = await gift({ days: 2 });
  wait(2 * 24 * 60 * MINUTE - 1);
  await bot.runDueTasks();
  expect((await post.press('Claim')).text).toContain('You received');
  wait(1);
  expect((await post.press('Claim', boss)).text).toContain('has ended');
  expect(latestPost(boss).button('Claim').disabled).toBe(true);
  expect((await boss.run('admin gifts')).text).toContain('None are open');
  await bot.runDueTasks();
  expect(await rowsIn(giftClaims, server)).toBe(0);
});

test('an admin lists and ends a code, once, and its letters can then be used again', async () => {
  const { server, boss, ana, code } = await shop();
  await deliverTwice(boss, 'admin code', { code: 'Spring', item: 'gold', amount: '5', uses: 10 });
  await redeem(ana, 'spring');
  expect((await ana.run('admin gifts')).text).toContain('Manage Server');
  const list = await boss.run('admin gifts');
  expect(list.text).toContain('1 of 10 uses taken');
  const asked = await list.pick(/Spring/);
  await Promise.all([asked.press('End'), asked.press('End')]);
  expect(await redeem(server.join('Ben'), 'spring')).toContain('has ended');
  expect(await rowsIn(giftClaims, server)).toBe(0);
  expect((await boss.run('admin audit')).text.match(/(made|ended) the code/g)).toEqual([
    'ended the code',
    'made the code',
  ]);
  await code('SPRING', { amount: '7' });
  expect(await redeem(ana, 'spring')).toContain('You received 7');
});

test('a mistaken gift, or one that cannot be posted, opens nothing and says why', async () => {
  const { server, boss, code } = await shop();
  expect((await code('\u200b')).text).toContain('1 to 80 characters');
  expect((await code('A', { amount: '0' })).text).toContain('above 0');
  expect((await code('A', { item: 'owl', amount: '2' })).text).toContain('more than 1 of Owl');
  server.guild.channels[0].isReadOnly = true;
  expect((await boss.run('admin gift', { item: 'gold', amount: '1' })).text).toContain('Send Messages');
  expect(bot.refusals.splice(0)).toHaveLength(1);
  expect((await boss.run('admin gifts')).text).toContain('None are open');
  expect((await boss.run('admin audit')).text).toContain('None yet');
});
