import { expect, test } from 'vitest';
import { outdated } from '../../src/engine/game/refusals.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { Bundle } from '../../src/kernel/bundle.ts';
import { useBot } from '../support/bot.ts';
import { lockOnAccount, raceBehind } from '../support/lock.ts';

const bot = useBot({ instances: 2 });

const kind = defineOperation('test-payment', 'none');
const cent = Bundle.of('cash', 1);
const payment = (...writes) => [
  { cost: cent, outcome: 'paid' },
  { gain: cent, outcome: 'received', writes },
];

async function pair() {
  const ana = await bot.player();
  return [ana, ana.server.join('Ben')];
}

const cashOf = (players) => Promise.all(players.map(async (player) => (await player.holdings()).cash));

test('each account gets its own operation, once however often it is asked for', async () => {
  const [ana, ben] = await pair();
  const action = { kind, intent: 'once', decide: () => payment() };
  const both = await Promise.all(bot.instances.map(({ game }) => game.actTogether([ben.actor, ana.actor], action)));
  for (const done of both) expect(done.map(({ operation }) => operation.outcome)).toEqual(['paid', 'received']);
  expect(both.map(([{ repeated }]) => repeated).sort()).toEqual([false, true]);
  expect(await cashOf([ana, ben])).toEqual([5001, 4999]);
});

test('a repeat that at first finds the operation in only one account still gets both', async () => {
  const [ana, ben] = await pair();
  const repeat = () => bot.game.actTogether([ana.actor, ben.actor], { kind, intent: 'once', decide: () => payment() });
  await repeat();
  // After a refusal Ben is read afresh, while Ana is remembered.
  await expect(ben.spend({ cash: 9_999 })).rejects.toThrow('cannot-afford');
  expect((await repeat()).map(({ operation }) => operation.outcome)).toEqual(['paid', 'received']);
  expect(await cashOf([ana, ben])).toEqual([4999, 5001]);
});

test('when the account locked last has moved on, the first is rolled back and both are decided again', async () => {
  const [ana, ben] = await pair();
  let decided = 0;
  async function decide() {
    if (decided++ === 0) await ben.give({ cash: 100 });
    return payment();
  }
  await bot.instances[1].game.actTogether([ana.actor, ben.actor], { kind, decide });
  expect([decided, ...(await cashOf([ana, ben]))]).toEqual([2, 4999, 5101]);
});

test('a refusal from a write alongside undoes both', async () => {
  const [ana, ben] = await pair();
  const decide = () => payment(() => Promise.reject(outdated()));
  await expect(bot.game.actTogether([ana.actor, ben.actor], { kind, decide })).rejects.toThrow('outdated');
  expect(await cashOf([ana, ben])).toEqual([5000, 5000]);
});

test('payments in both directions at once, from two processes, all go through', async () => {
  const [ana, ben] = await pair();
  const pay = ({ game }, from, to) => game.actTogether([from.actor, to.actor], { kind, decide: () => payment() });
  const [one, two] = bot.instances;
  expect(await cashOf([ana, ben])).toEqual([5000, 5000]);
  await raceBehind(bot.game.db, lockOnAccount(ana), [() => pay(one, ana, ben), () => pay(two, ben, ana)]);
  const round = () => [pay(one, ana, ben), pay(two, ben, ana), pay(one, ben, ana)];
  await Promise.all(Array.from({ length: 10 }, round).flat());
  expect(await cashOf([ana, ben])).toEqual([5010, 4990]);
});
