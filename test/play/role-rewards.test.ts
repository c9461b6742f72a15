import { sql } from 'drizzle-orm';
import { afterEach, describe, expect, test } from 'vitest';
import { useItem } from '../../src/features/consumables/api.ts';
import { attemptGrant } from '../../src/features/consumables/grant-service.ts';
import { grantsOf } from '../../src/features/consumables/grant-store.ts';
import { roleGrants } from '../../src/features/consumables/tables.ts';
import { BOT_ROLE } from '../../src/playground/standin/payloads.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { onPostgres } from '../support/database.ts';
import { raceBehind } from '../support/lock.ts';

const bot = useBot({ instances: 2 });

const VIP = { id: '400000000000000001', name: 'VIP', position: 1 };
const STOCKED = { pass: 3, badge: 2, hamper: 1 };
const HOUR = 3_600_000;
const ROLE_CALLS = /\/roles\//;

const catalog = example('adventurer', (data) =>
  data.items.push(
    { id: 'pass', name: 'Day Pass', rarity: 'rare', use: { role: VIP.id, hours: 24 } },
    { id: 'badge', name: 'Badge', rarity: 'rare', use: { role: VIP.id } },
    { id: 'hamper', name: 'Hamper', rarity: 'rare', use: { role: VIP.id, hours: 24, give: { gold: 10 } } },
  ),
);

async function member({ roles = [VIP], roleIds = [] } = {}) {
  const server = await bot.server(catalog);
  for (const role of roles) bot.discord.saveRole(server.guild, role);
  const ana = server.join('Ana', { roleIds });
  await ana.give(STOCKED);
  return ana;
}

const use = (player, item, quantity = 1) => player.run('use', { item, quantity });
const isVip = (player) => player.person.roleIds.includes(VIP.id);
const grants = (player) => grantsOf(bot.game.db, player.actor);

async function isVipAfter(player, ms) {
  bot.now = new Date(bot.now.getTime() + ms);
  await bot.runDueTasks();
  return isVip(player);
}

/** Takes the refusals that a test has provoked, and the warnings about them. */
function refusedCodes() {
  for (const { msg } of bot.logged.splice(0)) expect(msg).toMatch(/could not be (changed|read)/);
  return [...new Set(bot.refusals.splice(0).map(({ code, status }) => code || status))];
}

async function during(outage, act) {
  bot.discord.outage = outage;
  const result = await act().finally(() => {
    bot.discord.outage = undefined;
  });
  expect(refusedCodes()).toEqual([503]);
  return result;
}

// Grants left behind would fall due in the next test.
afterEach(() => bot.game.db.delete(roleGrants));

test('a timed role is given at once and removed on time, once, even after a restart', async () => {
  const ana = await member();
  expect((await use(ana, 'pass')).text).toContain(`<@&${VIP.id}> for 24 hours.\nIt is yours until <t:1804766400:f>`);
  expect([isVip(ana), (await ana.holdings()).pass]).toEqual([true, 2]);
  await bot.restart();
  const methods = [];
  const note = ({ method, path }) => ROLE_CALLS.test(path) && methods.push(method);
  bot.discord.on('call', note);
  expect([await isVipAfter(ana, 24 * HOUR - 1), await isVipAfter(ana, 1), await isVipAfter(ana, HOUR)]).toEqual([
    true,
    false,
    false,
  ]);
  bot.discord.off('call', note);
  expect([methods, await grants(ana)]).toEqual([['DELETE'], []]);
});

test('using more adds their hours, also when the uses race', async () => {
  const ana = await member();
  await use(ana, 'hamper');
  await isVipAfter(ana, 10 * HOUR);
  await Promise.all([use(ana, 'pass', 2), use(ana, 'pass')]);
  await bot.runDueTasks();
  expect([await isVipAfter(ana, 86 * HOUR - 1), await isVipAfter(ana, 1)]).toEqual([true, false]);
});

test.runIf(onPostgres)('a use that meets the deletion of its earlier grant is not deleted with it', async () => {
  const ana = await member();
  await use(ana, 'pass');
  const deletion = sql`delete from role_grants where guild_id = ${ana.server.id}`;
  await raceBehind(bot.game.db, deletion, [() => use(ana, 'hamper')]);
  expect([(await ana.holdings()).hamper, (await grants(ana)).length]).toEqual([undefined, 1]);
});

test('a role with no hours is for good, even over a timed one, and takes one item', async () => {
  const ana = await member();
  await use(ana, 'pass');
  expect((await use(ana, 'badge', 2)).text).toContain('Use just one');
  expect((await use(ana, 'badge')).text).toContain('for good');
  expect((await use(ana, 'badge')).text).toContain('was not used up');
  expect([await isVipAfter(ana, 1000 * HOUR), (await ana.holdings()).badge]).toEqual([true, 1]);
});

test('a role that the member already had is never taken away', async () => {
  const ana = await member({ roleIds: [VIP.id] });
  expect((await use(ana, 'pass')).text).toContain('so Day Pass was not used up');
  expect((await use(ana, 'hamper')).text).toContain('it stays yours');
  expect(await ana.holdings()).toMatchObject({ pass: 3, gold: 510 });
  expect(await isVipAfter(ana, 1000 * HOUR)).toBe(true);
});

describe('the item is not used up, and the message says what an admin must change', () => {
  for (const [cause, roles, advice] of [
    ["a role above the bot's own", [{ ...VIP, position: BOT_ROLE.position + 1 }], "drag the bot's role above it"],
    ['no Manage Roles', [VIP, { ...BOT_ROLE, managesRoles: false }], 'turn on Manage Roles'],
    ['a deleted role', [], "put an existing role's id in the catalog"],
    ['a managed role', [{ ...VIP, managed: true }], 'put an ordinary role in the catalog'],
  ]) {
    test(cause, async () => {
      const ana = await member({ roles });
      for (const item of ['pass', 'hamper']) {
        expect((await use(ana, item)).text).toMatch(new RegExp(`was not used up.*An admin must ${advice}`));
      }
      expect([await ana.holdings(), await grants(ana)]).toEqual([{ gold: 500, potion: 1, ...STOCKED }, []]);
    });
  }

  for (const [code, roles] of [
    [50013, [{ ...VIP, position: 200 }]],
    [50013, [VIP, { ...BOT_ROLE, managesRoles: false }]],
    [50013, [{ ...VIP, managed: true }]],
    [10011, []],
  ]) {
    test(`${code} for ${JSON.stringify(roles)}, which the bot had not heard of`, async () => {
      const ana = await member();
      ana.server.guild.roles = roles;
      expect((await use(ana, 'pass', 2)).text).toMatch(/was not used up.*An admin must/);
      expect([refusedCodes(), (await ana.holdings()).pass, await grants(ana)]).toEqual([[code], 3, []]);
      expect((await ana.run('history')).text).toContain('Got back 2 × Day Pass');
    });
  }
});

test('when an extension is refused, the time already running still ends', async () => {
  const ana = await member();
  await use(ana, 'pass');
  ana.server.guild.roles = [{ ...VIP, position: 200 }];
  await use(ana, 'pass');
  expect([await isVipAfter(ana, 24 * HOUR), refusedCodes(), (await ana.holdings()).pass]).toEqual([true, [50013], 2]);
  ana.server.guild.roles = [VIP];
  expect(await isVipAfter(ana, HOUR)).toBe(false);
});

test('an item that has given something else too waits until an admin lets its role through', async () => {
  const ana = await member();
  ana.server.guild.roles = [{ ...VIP, position: 200 }];
  expect((await use(ana, 'hamper')).text).toMatch(/10 Gold.*on its way.*An admin must/s);
  expect(refusedCodes()).toEqual([50013]);
  ana.server.guild.roles = [VIP];
  expect(await isVipAfter(ana, HOUR)).toBe(true);
});

test('an outage delays a role and its removal, and costs the member no time', async () => {
  const ana = await member();
  expect((await during(/\/members\//, () => use(ana, 'pass'))).text).toContain('nothing was used up');
  expect((await during(ROLE_CALLS, () => use(ana, 'pass'))).text).toContain('on its way');
  expect([isVip(ana), (await ana.holdings()).pass]).toEqual([false, 2]);
  expect([await isVipAfter(ana, 48 * HOUR), await isVipAfter(ana, 24 * HOUR - 1)]).toEqual([true, true]);
  expect(await during(ROLE_CALLS, () => isVipAfter(ana, 1))).toBe(true);
  expect(await isVipAfter(ana, 15_000)).toBe(false);
});

test('items do not come back for a role that an earlier attempt may have given', async () => {
  const ana = await member();
  await during(ROLE_CALLS, () => use(ana, 'pass'));
  ana.server.guild.roles = [{ ...VIP, position: 200 }];
  expect((await use(ana, 'pass')).text).toContain('on its way');
  expect([refusedCodes(), (await ana.holdings()).pass]).toEqual([[50013], 1]);
});

test('a crash between the commit and the grant loses nothing', async () => {
  const ana = await member();
  const dying = { obstacleTo() {}, holds: async () => false, give: () => Promise.reject(new Error('Killed')) };
  const request = { item: { typed: 'pass' }, quantity: 1 };
  await expect(useItem(bot.game, ana.actor, request, dying)).rejects.toThrow('Killed');
  expect([await isVipAfter(ana, 59_999), (await ana.holdings()).pass]).toEqual([false, 2]);
  expect([await isVipAfter(ana, 1), await isVipAfter(ana, 24 * HOUR - 1), await isVipAfter(ana, 1)]).toEqual([
    true,
    true,
    false,
  ]);
});

test('an item used while its role is being taken away gives it again', async () => {
  const ana = await member();
  await use(ana, 'pass');
  bot.now = new Date(bot.now.getTime() + 24 * HOUR);
  async function take() {
    await use(ana, 'pass');
    ana.person.roleIds.length = 0;
    return 'done';
  }
  await attemptGrant(bot.game, { take }, { guildId: ana.server.id, userId: ana.id, roleId: VIP.id });
  expect([await isVipAfter(ana, 0), await isVipAfter(ana, 24 * HOUR)]).toEqual([true, false]);
});

test('a member who has left is owed a role until they return, but needs none taken', async () => {
  const ana = await member();
  const { people } = ana.server.guild;
  await during(ROLE_CALLS, () => use(ana, 'pass'));
  people.pop();
  expect([await isVipAfter(ana, HOUR), refusedCodes()]).toEqual([false, [10007]]);
  people.push(ana.person);
  expect(await isVipAfter(ana, HOUR)).toBe(true);
  people.pop();
  await isVipAfter(ana, 24 * HOUR);
  expect([refusedCodes(), await grants(ana)]).toEqual([[10007], []]);
});

test('a role deleted while it is owed gives the item back, once', async () => {
  const ana = await member();
  await during(ROLE_CALLS, () => use(ana, 'pass'));
  ana.server.guild.roles = [];
  await isVipAfter(ana, HOUR);
  await isVipAfter(ana, HOUR);
  expect([refusedCodes(), (await ana.holdings()).pass, await grants(ana)]).toEqual([[10011], 3, []]);
});

test('a process leaves alone the servers that its gateway did not give it', async () => {
  const [ana, ben] = [await member(), await member()];
  await Promise.all([use(ana, 'pass'), use(ben, 'pass')]);
  const elsewhere = bot.discord.guilds.pop();
  await bot.restart();
  bot.discord.guilds.push(elsewhere);
  expect([await isVipAfter(ana, 24 * HOUR), isVip(ben)]).toEqual([false, true]);
});
