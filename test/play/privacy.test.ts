import { gunzipSync } from 'node:zlib';
import { getTableName, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.ts';
import { luckOf } from '../../src/engine/game/luck.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { cartOf } from '../../src/features/cart/api.ts';
import { topDeals } from '../../src/features/deal/api.ts';
import { open } from '../../src/features/opening/api.ts';
import * as privacy from '../../src/features/privacy/api.ts';
import { personalTablesOf } from '../../src/features/privacy/records.ts';
import { commitmentOf } from '../../src/kernel/random/commitment.ts';
import { ARCADE, erase, openPool, packForm, pause, setCap, startDeal, travel, VIP } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { documentOf } from '../support/catalogs.ts';
import { offerAt } from '../support/deal.ts';
import { HOOKS } from '../support/features.ts';
import { differenceIn, proofIn } from '../support/proofs.ts';

const bot = useBot({ instances: 2 });

const LEDGER = ['accounts', 'entries', 'holdings', 'operations'];
const exported = async (player) => JSON.parse((await player.run('privacy export')).file());

async function columns() {
  return bot.game.db
    .select({ table: sql`table_name`, name: sql`column_name` })
    .from(sql`information_schema.columns`)
    .where(sql`table_schema = current_schema()`);
}

/** The tables in which the player's id appears, in any column and at any depth. */
async function tablesNaming({ id }) {
  const naming = [];
  for (const table of new Set((await columns()).map((column) => column.table))) {
    if (await bot.game.db.$count(sql`${sql.identifier(table)} as t`, sql`strpos(t::text, ${id}) > 0`))
      naming.push(table);
  }
  return naming.sort();
}

/** An admin who has also played every part of the game, and is in the middle of a deal. */
async function veteran() {
  const server = await bot.server();
  const ana = server.join('Ana', { managesServer: true });
  await bot.game.player(ana.actor);
  const publication = { guildId: server.id, basedOn: 1, appliedBy: ana.id, appliedAt: bot.now };
  await bot.game.catalogs.publish({ ...publication, document: documentOf(ARCADE) });
  await ana.run('admin grant', { user: ana.id, item: 'cash', amount: '100' });
  await ana.run('daily');
  await ana.buy({ crate: 2, medal: 1 });
  await openPool(ana);
  await ana.run('fair reveal');
  await openPool(ana);
  await (await offerAt(ana, 'free')).press('Deal');
  await startDeal(ana, 'paid');
  await ana.run('buy', { item: 'ring' });
  return ana;
}

test('every column that names a user is declared, and so is exported and erased', async () => {
  const notUsers = /^(guild|role|request|channel|message|gift|import)_id$/;
  const found = (await columns())
    .filter(({ table, name }) => /_(id|by)$|user/.test(name) && !notUsers.test(name) && !LEDGER.includes(table))
    .map(({ table, name }) => `${table}.${name}`);
  const declared = personalTablesOf(HOOKS).flatMap(({ table, users }) =>
    users.map(({ name }) => `${getTableName(table)}.${name}`),
  );
  expect(found).toContain('best_deals.user_id');
  expect(found.filter((column) => !declared.includes(column))).toEqual([]);
});

describe('an export', () => {
  test('holds every table that names the player, and no secret in use', async () => {
    const ana = await veteran();
    const reply = await ana.run('privacy export');
    const [text, data] = [String(reply.file()), JSON.parse(reply.file())];
    const { state, version, holdings } = await ana.state();
    expect(reply.isPublic).toBe(false);
    expect([...LEDGER, ...Object.keys(data.records)].sort()).toEqual(await tablesNaming(ana));
    expect(Object.keys(data.state)).toEqual(Object.keys(state));
    expect(data.operations.map(({ number }) => number)).toEqual(Array.from({ length: version }, (_, n) => n + 1));
    const cash = data.operations.flatMap(({ entries }) => entries).filter(({ asset }) => asset === 'cash');
    expect(cash.reduce((sum, { gained, spent }) => sum + gained - spent, 0)).toBe(holdings.get('cash'));
    expect(data.holdings).toMatchObject({ crate: '2', ring: '2' });
    for (const secret of [state.luck.secret, state.dealSecret, state.dealGame.secret]) {
      expect([text.includes(secret), text.includes(commitmentOf(secret))]).toEqual([false, true]);
    }
  });

  test('comes in parts that join up when it is long', async () => {
    const ana = await bot.player(ARCADE);
    for (let count = 0; count < 12; count++) await ana.give({ gold: 1 });
    const parts = [];
    for (let after = 0; after !== undefined; after = parts.at(-1).nextAfter) {
      parts.push(await privacy.exportPart(bot.game, ana.actor, { after, unitsNote: '', mostBytes: 1_500 }));
    }
    expect(parts.length).toBeGreaterThan(2);
    for (const { json } of parts.slice(1)) expect(json.length).toBeLessThan(1_550);
    expect(parts.flatMap(({ json }) => JSON.parse(json).operations)).toEqual((await exported(ana)).operations);
  });

  test('goes on by "Next part", and compresses a part that Discord would not take', async () => {
    const ana = await bot.player(ARCADE);
    const outcome = 'x'.repeat(10 * 1024 * 1024);
    await bot.game.act(ana.actor, { kind: defineOperation('test-huge', 'none'), decide: () => ({ outcome }) });
    await ana.run('daily');
    const first = await ana.run('privacy export');
    const second = await first.press('Next part');
    const third = await second.press('Next part');
    const files = [
      first.file(/data\.json$/),
      gunzipSync(second.file(/after-1\.json\.gz$/)),
      third.file(/after-2\.json$/),
    ];
    const kinds = files.map((file) => JSON.parse(file).operations.map(({ kind }) => kind));
    expect(kinds).toEqual([['start'], ['test-huge'], ['daily']]);
    expect([third.isPublic, third.buttons.includes('Next part')]).toEqual([false, false]);
  });

  test('stores nothing of someone who has never played', async () => {
    const ana = await bot.player(ARCADE);
    for (const path of ['privacy export', 'privacy delete']) {
      expect((await ana.run(path)).text).toContain('stores nothing about you');
    }
    expect(await tablesNaming(ana)).toEqual([]);
  });
});

describe('someone who has never played, but is named in an offer', () => {
  async function invited() {
    const ana = await bot.player(ARCADE);
    const ben = ana.server.join('Ben');
    await ana.run('trade', { user: ben.id });
    return ben;
  }

  test('exports and deletes that without being enrolled, and still gets the kit', async () => {
    const ben = await invited();
    expect((await exported(ben)).records.trade_offers).toMatchObject([{ invitedId: ben.id }]);
    expect(await tablesNaming(ben)).toEqual(['trade_offers']);
    expect((await erase(ben)).text).toContain('now stores nothing about you');
    expect(await tablesNaming(ben)).toEqual([]);
    expect(await ben.holdings()).toEqual({ cash: 20_000, gold: 100 });
  });

  test('is asked again after starting to play', async () => {
    const ben = await invited();
    const asked = await ben.run('privacy delete');
    await ben.run('daily');
    expect((await asked.press('Confirm')).text).toContain('out of date');
    expect((await ben.holdings()).cash).toBe(20_500);
  });
});

describe('deleting', () => {
  test('leaves only what the rules need, and leaves others alone', async () => {
    const ana = await veteran();
    const ben = ana.server.join('Ben');
    await (await offerAt(ben, 'free')).press('Deal');
    await ana.run('admin grant', { user: ben.id, item: 'ring', amount: '1' });
    const [before, bens] = [await ana.state(), await exported(ben)];

    const asked = await (await (await (await ana.run('help')).pick('Fair play and privacy')).press('Privacy')).press(
      'Delete my data',
    );
    expect((await ana.state()).version).toBe(before.version);
    for (const { text } of await Promise.all([asked.press('Confirm'), asked.press('Confirm')])) {
      expect(text).toMatch(/Your data is deleted.*What is kept/s);
    }

    const after = await ana.state();
    expect(await tablesNaming(ana)).toEqual(['accounts', 'operations']);
    expect((await exported(ana)).operations).toMatchObject([{ number: before.version + 1, kind: 'erase' }]);
    expect(Object.keys(after.state).sort()).toEqual([
      'cart',
      'daily',
      'dealsPlayed',
      'erasedBy',
      'limitCounts',
      'luck',
    ]);
    expect(cartOf(after)).toEqual({ revision: cartOf(before).revision + 1, lines: [] });
    expect(luckOf(after).secret).not.toBe(luckOf(before).secret);
    expect(await topDeals(bot.game.db, ana.server.id, 'cash', { most: 5 })).toMatchObject([{ userId: ben.id }]);
    expect((await ana.run('admin audit')).text).toContain('a former player');
    bens.records.admin_actions[0].adminId = '0';
    // Fresh statistics change the plan that reads holdings, which must not change their order.
    await bot.game.db.execute(sql`analyze holdings`);
    expect(await exported(ben)).toEqual(bens);
  });

  test('gives no second kit, daily, game or limited thing, and the next day goes on as usual', async () => {
    const ana = await veteran();
    await erase(ana);
    expect((await ana.run('daily')).text).toContain('already claimed');
    expect((await ana.run('deal', { table: 'free' })).text).toContain('none left today');
    expect(await ana.holdings()).toEqual({});
    travel(bot, 24);
    await ana.run('daily');
    await ana.buy({ medal: 1 });
    expect(await ana.holdings()).toEqual({ cash: 500 });
    expect((await (await offerAt(ana, 'free')).press('Deal')).text).toContain('You win');
  });

  test("ends no pause, no cap and no day's count", async () => {
    const ana = await bot.player(ARCADE);
    await setCap(ana, '10');
    await openPool(ana);
    await erase(ana);
    await ana.give({ cash: 5_000 });
    expect((await openPool(ana)).text).toContain('cap of $10.00 has $2.00 left');
    await pause(ana, 3);
    await erase(ana);
    travel(bot, 71);
    expect((await openPool(ana)).text).toContain('You chose to pause');
  });

  test('voids old buttons, pressed before or not', async () => {
    const ana = await bot.player(ARCADE);
    const [form, opened] = [await packForm(ana, 'Pouch'), await openPool(ana)];
    await form.press('Accept');
    await ana.give({ crate: 1 });
    const [held, status] = [await ana.run('open'), await ana.run('fair status')];
    const unused = await ana.run('privacy delete');
    await ana.give({ gold: 1 });
    await erase(ana);
    await ana.give({ cash: 5_000, crate: 1 });
    const { version } = await ana.state();
    for (const [reply, label] of [
      [form, 'Accept'],
      [opened, /^Open again/],
      [held, 'Open all'],
      [status, /^Reveal/],
      [unused, 'Confirm'],
    ]) {
      expect((await reply.press(label)).text).toContain('out of date');
    }
    expect((await ana.state()).version).toBe(version);
  });

  test('needs a recent Confirm', async () => {
    const ana = await bot.player(ARCADE);
    await ana.run('balance');
    const asked = await ana.run('privacy delete');
    travel(bot, 0.26);
    expect((await asked.press('Confirm')).text).toContain('nothing was deleted');
    expect(await ana.holdings()).toEqual({ cash: 20_000, gold: 100 });
  });

  test('is whole when actions race it, and undone when any part fails', async () => {
    const ana = await bot.player(ARCADE);
    const { version } = await ana.state();
    const asked = { version, atMs: bot.now.getTime() };
    const [table] = personalTablesOf(HOOKS);
    const broken = { personalTables: [{ ...table, erase: () => Promise.reject(new Error('Disk full')) }] };
    const failing = new Game({ ...bot.game, hooks: [...HOOKS, broken] });
    await expect(privacy.erase(failing, ana.actor, asked)).rejects.toThrow('Disk full');
    expect((await ana.state()).version).toBe(version);

    const order = { box: 'pool' };
    const openings = Array.from({ length: 10 }, () => open(bot.instances[1].game, ana.actor, order));
    await Promise.all([Promise.allSettled(openings), privacy.erase(bot.game, ana.actor, asked)]);
    expect([await ana.holdings(), (await exported(ana)).operations.length]).toEqual([{}, 1]);
  });

  test('lets the player prove their later draws', async () => {
    const ana = await veteran();
    await erase(ana);
    await ana.give({ cash: 5_000 });
    await openPool(ana, 3);
    const proof = proofIn(await ana.run('fair reveal'));
    expect([differenceIn(proof), proof.openings.map(({ count }) => count)]).toEqual([undefined, [3]]);
  });

  test('still takes a timed role away on time', async () => {
    const ana = await bot.player(ARCADE);
    bot.discord.saveRole(ana.server.guild, VIP);
    await ana.give({ pass: 1 });
    await ana.run('use', { item: 'pass' });
    await erase(ana);
    for (const [hours, roleIds] of [
      [23, [VIP.id]],
      [1, []],
    ]) {
      travel(bot, hours);
      await bot.runDueTasks();
      expect(ana.person.roleIds).toEqual(roleIds);
    }
    expect(await tablesNaming(ana)).toEqual(['accounts', 'operations']);
  });
});
