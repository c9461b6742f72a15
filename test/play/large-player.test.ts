import { expect, onTestFinished, test } from 'vitest';
import { MANY_HOLDINGS } from '../../src/engine/game/snapshot.ts';
import { operationsIn } from '../../src/engine/ledger/history.ts';
import { operations } from '../../src/engine/ledger/tables.ts';
import { exportPart } from '../../src/features/privacy/api.ts';
import { LIMITS } from '../../src/kernel/limits.ts';
import { useBot } from '../support/bot.ts';
import { differenceIn, proofIn } from '../support/proofs.ts';
import { queriesDuring } from '../support/queries.ts';

const bot = useBot();

const IDS = Array.from(
  { length: Math.max(MANY_HOLDINGS, LIMITS.kindsPerSale) + 100 },
  (_, index) => `item-${String(index).padStart(4, '0')}`,
);
const HOARD = {
  format: 1,
  name: 'Hoard',
  currencies: [{ id: 'cash' }],
  rarities: [{ id: 'common' }],
  items: IDS.map((id) => ({ id, rarity: 'common', sell: { cash: 1 } })),
  boxes: [{ id: 'chest', draws: 100, odds: { common: 100 } }],
  start: { chest: 100 },
};
const twoOfEach = Object.fromEntries(IDS.map((id) => [id, 2]));

/** Keeps the server's turn until the returned function is called. */
function holdTurn({ id }) {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  bot.game.turns.take(id, () => held);
  onTestFinished(release);
  return release;
}

async function collect(values) {
  const all = [];
  for await (const value of values) all.push(value);
  return all;
}

test('only a player with many holdings waits for a turn to be read, and is read whole', async () => {
  const ana = await bot.player(HOARD);
  const ben = ana.server.join('Ben');
  await ana.give(twoOfEach);
  const release = holdTurn(ana.server);
  const order = [];
  const reading = ana.holdings().finally(() => order.push('ana'));
  expect((await ben.run('history')).text).toContain('#1');
  await ben.run('inventory');
  order.push('ben');
  release();
  expect([await reading, order]).toEqual([{ chest: 100, ...twoOfEach }, ['ben', 'ana']]);
});

test('large openings are read one by one, and history, the proof and the export have all of them', async () => {
  const ana = await bot.player(HOARD);
  for (const count of [20, 1, 20]) await ana.run('open', { box: 'chest', count, instant: true });
  const batches = await collect(operationsIn(bot.game, ana.actor, { first: 1, last: 4 }));
  const sizes = batches.filter((batch) => batch.some(({ outcome }) => outcome.lots?.[0].count === 20));
  expect(sizes.map((batch) => batch.map(({ number }) => number))).toEqual([[2], [4]]);

  expect((await ana.run('history')).text.match(/Opened 20 × chest/gi)).toHaveLength(2);
  const proof = proofIn(await ana.run('fair reveal'));
  expect([proof.openings.map(({ count }) => count), differenceIn(proof)]).toEqual([[20, 1, 20], undefined]);
  const exported = JSON.parse((await ana.run('privacy export')).file());
  expect(exported.operations.flatMap(({ outcome }) => outcome.lots ?? []).map(({ count }) => count)).toEqual([
    20, 1, 20,
  ]);
});

test('an export has each entry once when they fill more than one query', async () => {
  const ana = await bot.player(HOARD);
  await ana.give(twoOfEach);
  await ana.give(twoOfEach);
  const queries = await queriesDuring(() => ana.run('privacy export'));
  const exported = JSON.parse((await ana.run('privacy export')).file());
  expect(queries.filter((query) => query.includes('from "entries"'))).toHaveLength(3);
  expect(exported.operations.slice(1).map(({ entries }) => entries)).toEqual(
    [2, 4].map((balance) => IDS.map((asset) => ({ asset, spent: 0, gained: 2, balance }))),
  );
});

test('a long history is read in batches that leave nothing out, and an erased beginning costs no query', async () => {
  const ana = await bot.player(HOARD);
  await ana.state();
  const { guildId, userId } = ana.actor;
  const numbers = Array.from({ length: 1_100 }, (_, index) => index + 5_000);
  const row = { guildId, userId, kind: 'test-old', catalogVersion: 1, outcome: {}, at: bot.now };
  await bot.game.db.insert(operations).values(numbers.map((number) => ({ ...row, number, key: String(number) })));
  let batches = [];
  const queries = await queriesDuring(async () => {
    batches = await collect(operationsIn(bot.game, ana.actor, { first: 2, last: 6_098 }));
  });
  expect([batches.length, queries.length]).toEqual([3, 4]);
  expect(batches.flat().map(({ number }) => number)).toEqual(numbers.slice(0, -1));
});

test("a server's exports are built one at a time, and another server's does not wait for them", async () => {
  const [ana, ben] = [await bot.player(), await bot.player()];
  await Promise.all([ana.state(), ben.state()]);
  const exportOf = ({ actor }) => exportPart(bot.game, actor, { after: 0, unitsNote: '' });
  const release = holdTurn(ana.server);
  let waiting = [];
  const queries = await queriesDuring(async () => {
    waiting = [ana, ana, ana].map(exportOf);
    await exportOf(ben);
  });
  release();
  expect(queries.filter((query) => query.includes('from "guilds"'))).toHaveLength(2);
  expect((await Promise.all(waiting)).map(({ json }) => JSON.parse(json).user)).toEqual([ana.id, ana.id, ana.id]);
});

test('a sale of thousands of different items is previewed in pages, and leaves what it cannot hold for the next', async () => {
  const ana = await bot.player(HOARD);
  await ana.give(twoOfEach);
  const first = await (await ana.run('sell')).press(/duplicates/);
  const second = await first.press(/Next/);
  expect([first, second].flatMap(({ text }) => text.match(/\d{4}(?= →)/g))).toEqual(
    IDS.slice(0, 30).map((id) => id.slice(-4)),
  );
  expect(second.text).toContain('100 more kinds of item are left for the next');
  await second.press(/Confirm/);
  expect((await ana.holdings()).cash).toBe(LIMITS.kindsPerSale);
  await (await (await ana.run('sell')).press(/duplicates/)).press(/Confirm/);
  expect([await ana.itemCount(), (await ana.holdings()).cash]).toEqual([IDS.length, IDS.length]);
});
