import { and, eq } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { holdings } from '../../src/engine/ledger/tables.ts';
import { applyBalances, readImport } from '../../src/features/balances/api.ts';
import { takeStep } from '../../src/features/balances/steps.ts';
import { balanceImports, importedBalances } from '../../src/features/balances/tables.ts';
import { askToErase, erase } from '../../src/features/privacy/api.ts';
import { Bundle } from '../../src/kernel/bundle.ts';
import { adminShop } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { onPostgres } from '../support/database.ts';
import { upload } from '../support/files.ts';
import { lockOnAccount, raceBehind } from '../support/lock.ts';

const bot = useBot({ instances: 2 });

const SHOP = {
  format: 1,
  name: 'Shop',
  currencies: [
    { id: 'coins', name: 'Coins' },
    { id: 'gems', name: 'Gems' },
  ],
  rarities: [{ id: 'common' }],
  items: [{ id: 'ring', rarity: 'common' }],
  start: { coins: 100, ring: 1 },
};
const strangers = (count) => Array.from({ length: count }, (_, at) => String(500_000_000_000_000_001n + BigInt(at)));
const later = (hours) => {
  bot.now = new Date(bot.now.getTime() + hours * 3_600_000);
};

async function shop() {
  const made = await adminShop(bot, SHOP);
  const { server, boss } = made;
  const { db } = bot.game;
  const send = (content, options) => boss.run('admin balances', { file: upload('list.csv', content), ...options });
  return {
    ...made,
    send,
    bring: (rows, options) => send(['user id,total', ...rows].join('\n'), options),
    async coins() {
      const rows = await db
        .select()
        .from(holdings)
        .where(and(eq(holdings.guildId, server.id), eq(holdings.asset, 'coins')));
      return Object.fromEntries(rows.map(({ userId, quantity }) => [userId, quantity]));
    },
    kept: () =>
      Promise.all([balanceImports, importedBalances].map((table) => db.$count(table, eq(table.guildId, server.id)))),
  };
}

test("another bot's export is previewed, applied once and logged, and newcomers end with exactly its amounts", async () => {
  const { send, coins, boss, server } = await shop();
  const [a, b, c] = strangers(3);
  const preview = await send(
    `Rank;User ID;Cash;Bank;Total\n1;${a};1200;30000;31200\n2;${b};15;0;15\n3;${c};-250;0;-250\n`,
  );
  expect(preview.text).toMatch(/Set 3 balances.*31,215.*'User ID'.*'Total'.*row 4: the amount is negative/s);
  expect(await coins()).toEqual({});
  const answers = await Promise.all([preview.press('Apply'), preview.press('Apply')]);
  expect(answers[1].text).toContain('3 balances were set');
  expect(await coins()).toEqual({ [a]: 31_200, [b]: 15, [c]: 0 });
  expect((await boss.run('admin audit')).text.match(/set 3 balances from a file/g)).toHaveLength(1);
  expect((await boss.run('admin stats')).text).toContain('Imported balances: 31,100 Coins');
  const member = server.join('New', { id: b });
  expect(await member.holdings()).toEqual({ coins: 15, ring: 1 });
  expect((await member.run('history')).text).toContain('Balance imported: 100 Coins → 15 Coins');
});

test('add keeps what players hold, in the currency that is named, up to the limit', async () => {
  const { bring, ana, boss, coins } = await shop();
  const [stranger] = strangers(1);
  await Promise.all([ana.state(), boss.state()]);
  const done = await (await bring([`${ana.id},5`, `${stranger},7`, `${boss.id},${1e15}`], { add: true })).press(
    'Apply',
  );
  expect(done.text).toContain('1 balance stopped at the most');
  expect(await coins()).toEqual({ [ana.id]: 105, [stranger]: 7, [boss.id]: 1e15 });
  await (await bring([`${ana.id},9`], { currency: 'Gems' })).press('Apply');
  expect(await ana.holdings()).toEqual({ coins: 105, gems: 9, ring: 1 });
});

test('one undo, reached from the log, reverses the batch once and leaves what happened since', async () => {
  const { bring, ana, boss, server, coins } = await shop();
  const [ben, [stranger]] = [server.join('Ben'), strangers(1)];
  await ben.give({ coins: 400 });
  const preview = await bring([`${ana.id},1000`, `${ben.id},20`, `${stranger},7`]);
  await preview.press('Apply');
  await Promise.all([ana.spend({ coins: 950 }), ben.give({ coins: 3 })]);
  const asked = await (await (await boss.run('admin audit')).press('3 balances')).press('Undo');
  expect((await asked.press('Confirm')).text).toContain('1 balance could not go all the way back');
  await asked.press('Confirm');
  await preview.press('Apply');
  expect(await coins()).toEqual({ [ana.id]: 0, [ben.id]: 503, [stranger]: 100 });
});

test('an error, a cancel, a retired currency or a lack of rights changes nothing', async () => {
  const { bring, ana, server, coins, kept } = await shop();
  expect((await bring([`${ana.id},5`, 'Ben,6'])).text).toContain("row 3: 'Ben' is not a user id");
  const cancelled = await bring([`${ana.id},5`]);
  await cancelled.press('Cancel');
  expect((await cancelled.press('Apply')).text).toContain('expired or was discarded');
  expect(await kept()).toEqual([0, 0]);
  const preview = await bring([`${ana.id},5`], { currency: 'gems' });
  await server.reseed({ ...SHOP, currencies: SHOP.currencies.slice(0, 1) });
  expect((await preview.press('Apply')).text).toContain('no longer has that currency');
  expect(
    (await ana.run('admin balances', { file: upload('list.csv', `id,total\n${ana.id},5`) })).buttons,
  ).not.toContain('Apply');
  expect(await coins()).toEqual({});
});

test('an import that is cut off is finished after a restart, once, by two processes, while members play', async () => {
  const { bring, boss, ana, server, coins } = await shop();
  const ids = strangers(600);
  const players = [ana, server.join('Ben', { id: ids[550] }), server.join('Cy', { id: ids[300] })];
  await Promise.all(players.map((player) => player.state()));
  const { id } = (
    await bring(
      [...ids, ana.id].map((each) => `${each},7`),
      { add: true },
    )
  ).exchange;
  const rival = await bring([`${ana.id},1`]);
  await bot.stop();
  await bot.start();
  await applyBalances(bot.game, boss.actor, id);
  expect(await readImport(bot.game, server.id, id)).toMatchObject({ stage: 'applying', done: 250 });
  await expect(applyBalances(bot.game, boss.actor, rival.exchange.id)).rejects.toMatchObject({
    code: 'balances-under-way',
  });

  await bot.restart();
  await Promise.all([
    bot.runDueTasks(),
    ...bot.instances.map(({ game }) => takeStep(game, { guildId: server.id, id })),
    ...players.flatMap((player) => [1, 2, 3].map((amount) => player.give({ coins: amount }))),
  ]);
  expect(await coins()).toEqual(
    Object.fromEntries([...ids.map((each) => [each, 7]), ...players.map((player) => [player.id, 113])]),
  );
});

test('a long import shows its progress, and then its result', async () => {
  const { bring } = await shop();
  const preview = await bring(strangers(251).map((id) => `${id},7`));
  const shown = [];
  const note = ({ body }) => shown.push(JSON.stringify(body));
  bot.discord.on('call', note);
  onTestFinished(() => void bot.discord.off('call', note));
  bot.pause = () => new Promise((resolve) => setTimeout(resolve, 20));
  expect((await preview.press('Apply')).text).toContain('251 balances were set');
  expect(shown.join()).toContain('250 of 251');
});

test("an erasure takes a member's row out of an import, and rows are deleted when it expires", async () => {
  const { bring, ana, boss, coins, kept } = await shop();
  const preview = await bring([`${ana.id},5`, `${boss.id},6`]);
  await erase(bot.game, ana.actor, await askToErase(bot.game, ana.actor));
  const done = await preview.press('Apply');
  expect(await coins()).toEqual({ [boss.id]: 6 });
  await bring([`${boss.id},8`]);
  later(25);
  await bot.runDueTasks();
  expect(await kept()).toEqual([1, 1]);
  later(30 * 24);
  await bot.runDueTasks();
  expect(await kept()).toEqual([0, 0]);
  expect((await done.press('Undo')).text).toContain('expired');
});

test.runIf(onPostgres)('an import that meets an action of two members neither deadlocks nor loses it', async () => {
  const { bring, ana, boss, coins } = await shop();
  await Promise.all([ana.state(), boss.state()]);
  const { id } = (await bring([`${ana.id},5`, `${boss.id},5`], { add: true })).exchange;
  const decision = { gain: Bundle.of('coins', 1), outcome: null };
  const joint = { kind: defineOperation('test-joint', 'none'), decide: () => [decision, decision] };
  await raceBehind(bot.game.db, lockOnAccount(boss), [
    () => bot.instances[1].game.actTogether([ana.actor, boss.actor], joint),
    () => applyBalances(bot.game, boss.actor, id),
  ]);
  expect(await coins()).toEqual({ [ana.id]: 106, [boss.id]: 106 });
});

test.runIf(onPostgres)('a member who is erased while a step waits for them is not paid', async () => {
  const { bring, ana, boss, server, coins } = await shop();
  await ana.state();
  const { id } = (await bring([`${ana.id},5`, `${boss.id},6`])).exchange;
  const asked = await askToErase(bot.game, ana.actor);
  await raceBehind(bot.game.db, lockOnAccount(ana), [
    () => erase(bot.game, ana.actor, asked),
    () => applyBalances(bot.game, boss.actor, id),
  ]);
  await bot.runDueTasks();
  expect([await coins(), (await readImport(bot.game, server.id, id)).stage]).toEqual([{ [boss.id]: 6 }, 'applied']);
});
