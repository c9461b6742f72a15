import { expect, test } from 'vitest';
import { timeZoneSetting } from '../../src/engine/game/player.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { purgeGuild } from '../../src/engine/servers/purge.ts';
import { changeSettings } from '../../src/features/admin/api.ts';
import { Bundle } from '../../src/kernel/bundle.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot({ instances: 2 });
const kind = defineOperation('test-look', 'none');
const cash = (cents) => Bundle.of('cash', cents);

/** The first process then remembers the player. */
async function recentPlayer() {
  const ana = await bot.player();
  await ana.give({ cash: 1 });
  return ana;
}

function elsewhere(player, decision) {
  return bot.instances[1].game.act(player.actor, { kind, decide: () => ({ outcome: null, ...decision }) });
}

/** What each run of one action's decision saw. The last is the one that was committed. */
async function seenBy(player, look) {
  const seen = [];
  await bot.game.act(player.actor, { kind, decide: (state) => ({ outcome: seen.push(look(state)) }) });
  return seen;
}

const cashIn = ({ holdings }) => holdings.get('cash');

test("a recent player's action is decided once, on what a read would give and at the present time", async () => {
  const ana = await recentPlayer();
  await ana.give({ raven: 2 });
  await ana.spend({ cash: 5001 });
  await bot.game.act(ana.actor, { kind, decide: () => ({ state: { note: ['kept'] }, outcome: null }) });
  bot.now = new Date('2027-04-01T00:00:00Z');
  const comparable = (player) => ({ ...player, holdings: Object.fromEntries(player.holdings) });
  const read = comparable(await ana.state());
  expect(await seenBy(ana, comparable)).toEqual([read]);
});

test("another process's action is noticed", async () => {
  const ana = await recentPlayer();
  await elsewhere(ana, { cost: cash(1_000) });
  expect(await seenBy(ana, cashIn)).toEqual([5001, 4001]);
});

test('a player is not refused for want of what another process has since given them', async () => {
  const ana = await recentPlayer();
  await elsewhere(ana, { gain: cash(1_000) });
  await ana.spend({ cash: 6_000 });
  expect((await ana.holdings()).cash).toBe(1);
  await expect(ana.spend({ cash: 2 })).rejects.toThrow('cannot-afford');
});

test('a repeat that could be afforded twice gets its stored outcome', async () => {
  const ana = await recentPlayer();
  const action = { kind, intent: 'once', decide: ({ version }) => ({ cost: cash(1), outcome: version }) };
  const [first, second] = [await bot.game.act(ana.actor, action), await bot.game.act(ana.actor, action)];
  expect([second.repeated, second.operation.outcome]).toEqual([true, first.operation.outcome]);
  expect((await ana.holdings()).cash).toBe(5000);
});

test('a reseed and a change of settings apply to the very next action', async () => {
  const ana = await recentPlayer();
  await ana.server.reseed(example('three-boxes'));
  expect(await seenBy(ana, ({ catalogVersion }) => catalogVersion)).toEqual([1, 2]);
  await changeSettings(bot.instances[1].game, ana.server.join('Admin').actor, {
    set: { timeZone: 'Asia/Tokyo' },
    managesServer: true,
  });
  expect(await seenBy(ana, ({ settings }) => timeZoneSetting.read(settings))).toEqual(['UTC', 'Asia/Tokyo']);
});

test('a purged player does not come back from memory, even if their account reaches the same version again', async () => {
  const ana = await bot.player(example('built-in'));
  const start = (await ana.holdings()).cash;
  await ana.give({ cash: 777 });
  await purgeGuild(bot.game.db, ana.server.id);
  await elsewhere(ana, { gain: cash(1) });
  expect(await seenBy(ana, cashIn)).toEqual([start + 777, start + 1]);
});
