import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { planOf } from '../../src/engine/game/action.ts';
import { FULL_GROUP, GroupCommit } from '../../src/engine/ledger/group-commit.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { Bundle } from '../../src/kernel/bundle.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { lockOnAccount, raceBehind } from '../support/lock.ts';

const bot = useBot({ instances: 2 });
const kind = defineOperation('test-wage', 'none');

async function crowd(size) {
  const server = await bot.server(example('three-boxes'));
  const players = Array.from({ length: size }, () => server.join());
  await Promise.all(players.map((player) => player.state()));
  return players;
}

async function wageOf(player, cents, { key = 'wage', outcome = cents } = {}) {
  return planOf(await player.state(), kind, key, { gain: Bundle.of('cash', cents), outcome }).posting;
}

function commitAll(postings) {
  const group = new GroupCommit(bot.game.db);
  return Promise.allSettled(postings.map((posting) => group.commit(posting)));
}

const cashOf = (players) => Promise.all(players.map(async (player) => (await player.holdings()).cash));

/** Rows that one transaction wrote have the same `xmin`. */
function commitsIn({ id }) {
  const commits = sql`(select distinct xmin::text from operations where guild_id = ${id} and key = 'wage') as commits`;
  return bot.game.db.$count(commits);
}

test("a server's postings share commits, and each gets its own movements", async () => {
  const [players, [stranger]] = [await crowd(2 * FULL_GROUP + 3), await crowd(1)];
  const everyone = [...players.toReversed(), stranger];
  const results = await commitAll(await Promise.all(everyone.map((player, index) => wageOf(player, index + 1))));
  expect(results.map(({ value }) => value)).toEqual(everyone.map(() => true));
  expect(await cashOf(everyone)).toEqual(everyone.map((_, index) => 5001 + index));
  expect([await commitsIn(players[0].server), await commitsIn(stranger.server)]).toEqual([3, 1]);
});

test('a posting with an old version, an old stamp or a used key is turned away, and the rest of its group is not', async () => {
  const [fine, moved, early, repeater] = await crowd(4);
  const beforeReseed = await wageOf(early, 1);
  await fine.server.reseed(example('three-boxes'));
  const postings = [
    await wageOf(moved, 1),
    beforeReseed,
    await wageOf(fine, 1),
    await wageOf(repeater, 1, { key: 'start' }),
  ];
  await moved.give({ cash: 100 });
  expect((await commitAll(postings)).map(({ value }) => value)).toEqual([false, false, true, false]);
  expect(await cashOf([fine, moved, early, repeater])).toEqual([5001, 5100, 5000, 5000]);
});

test('a posting that the database rejects fails alone', async () => {
  const [ana, ben, cy] = await crowd(3);
  const postings = [await wageOf(ana, 1), await wageOf(ben, 1, { outcome: 'jsonb has no \0' }), await wageOf(cy, 1)];
  expect((await commitAll(postings)).map(({ value, status }) => value ?? status)).toEqual([true, 'rejected', true]);
  expect(await cashOf([ana, ben, cy])).toEqual([5001, 5000, 5001]);
});

test('when the answer to a group is lost, each of its actions is found by its key', async () => {
  const players = await crowd(3);
  const wage = { kind, intent: 'once', decide: () => ({ gain: Bundle.of('cash', 1), outcome: 'paid' }) };
  await Promise.all(players.map((player) => player.give({ cash: 10 })));
  const statements = Object.getPrototypeOf(bot.game.db.select().from(sql`accounts`).prepare('any'));
  const { execute } = statements;
  const spy = vi.spyOn(statements, 'execute').mockImplementationOnce(async function (values) {
    expect(await execute.call(this, values)).toHaveLength(3);
    throw new Error('The connection dropped');
  });
  onTestFinished(() => spy.mockRestore());
  const done = await Promise.all(players.map(({ actor }) => bot.game.act(actor, wage)));
  expect(await spy.mock.results[0].value.catch(({ message }) => message)).toBe('The connection dropped');
  expect(done.map(({ repeated }) => repeated)).toEqual([false, false, false]);
  expect(await cashOf(players)).toEqual([5011, 5011, 5011]);
});

test('two processes that commit for the same players in opposite orders do not deadlock', async () => {
  const players = await crowd(3);
  const wage = { kind, decide: () => ({ gain: Bundle.of('cash', 1), outcome: 'paid' }) };
  const pay = ({ game }, order) => Promise.all(order.map(({ actor }) => game.act(actor, wage)));
  const [one, two] = bot.instances;
  // A process that remembers its players reads nothing first, so their postings make one group.
  await pay(two, players);
  await pay(one, players);
  await raceBehind(bot.game.db, lockOnAccount(players[0]), [
    () => pay(one, players),
    () => pay(two, players.toReversed()),
  ]);
  expect(await cashOf(players)).toEqual(players.map(() => 5004));
});
