import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { reactTo } from '../../src/engine/game/reactions.ts';
import { outdated } from '../../src/engine/game/refusals.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { outbox } from '../../src/engine/outbox/tables.ts';
import { useBot } from '../support/bot.ts';
import { queriesDuring } from '../support/queries.ts';

const step = defineOperation('test-step', 'none');
const shout = defineOperation('test-shout', 'none');

const task = ({ guildId, now }, key) => ({ guildId, kind: 'test', key, payload: {}, dueAt: now });
const countSteps = reactTo(step, ({ player, operation }) => ({
  state: { steps: (player.state.steps ?? 0) + operation.outcome },
}));
const noteStep = reactTo(step, () => ({ state: { hasStepped: true } }));
const echo = (key) => reactTo(shout, ({ player }) => ({ state: { [key]: true }, tasks: [task(player, key)] }));

const bot = useBot({
  hooks: [{ reactions: [countSteps, echo('first')] }, { reactions: [countSteps, noteStep, echo('second')] }],
});

async function tasksOf({ server }) {
  const rows = await bot.game.db.select().from(outbox).where(eq(outbox.guildId, server.id)).orderBy(outbox.key);
  return rows.map(({ key }) => key);
}

test("reactions build on each other, in the action's one statement", async () => {
  const ana = await bot.player();
  await ana.give({ cash: 1 });
  let done = null;
  const queries = await queriesDuring(async () => {
    done = await bot.game.act(ana.actor, { kind: step, decide: () => ({ outcome: 3, state: { own: 1 } }) });
  });
  const { state } = await ana.state();
  expect(state).toMatchObject({ own: 1, steps: 6, hasStepped: true });
  expect([done.player.state, queries.length, await tasksOf(ana)]).toEqual([state, 1, []]);
});

test("every write is made, and the action's tasks are added with every reaction's", async () => {
  const ana = await bot.player();
  const decide = (player) => ({
    outcome: null,
    tasks: [task(player, 'own')],
    writes: ['write-1', 'write-2'].map((key) => (tx) => bot.game.outbox.add(tx, task(player, key))),
  });
  await bot.game.act(ana.actor, { kind: shout, decide });
  expect(await tasksOf(ana)).toEqual(['first', 'own', 'second', 'write-1', 'write-2']);
});

test("a refusal drops the reactions' state and tasks", async () => {
  const ana = await bot.player();
  const before = await ana.state();
  const decide = () => ({ outcome: null, writes: [() => Promise.reject(outdated())] });
  await expect(bot.game.act(ana.actor, { kind: shout, decide })).rejects.toMatchObject({ code: outdated.code });
  expect([(await ana.state()).state, await tasksOf(ana)]).toEqual([before.state, []]);
});

test('an action that is asked for twice is reacted to once', async () => {
  const ana = await bot.player();
  for (const _ of [1, 2]) await bot.game.act(ana.actor, { kind: step, intent: 'once', decide: () => ({ outcome: 1 }) });
  expect((await ana.state()).state.steps).toBe(2);
});
