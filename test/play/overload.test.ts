import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { Admission } from '../../src/discord/client/admission.ts';
import { useBot } from '../support/bot.ts';

const bot = useBot({ botOptions: { admission: { unansweredPerPlayer: 3, unanswered: 5 } } });

const OPEN = { type: 'command', path: 'open', options: { box: 'raven', instant: true } };
const later = (milliseconds) => {
  bot.now = new Date(bot.now.getTime() + milliseconds);
};

/** Blocks every read of a player until the returned function is called. */
function stall() {
  return new Promise((stalled) => {
    const ended = bot.game.db.transaction(async (tx) => {
      await tx.execute(sql`lock table accounts`);
      await new Promise((resume) => stalled(() => Promise.all([resume(), ended])));
    });
  });
}

/** Unlike `answerTo`, it waits for no other interaction. */
async function firstAnswerTo(exchange) {
  expect(await exchange.acknowledged).toBe(true);
  return bot.discord.messages.find([...exchange.messageIds][0]).embeds[0]?.description;
}

test("a player's 21st action in 2 seconds is refused by name, and nobody else's is", async () => {
  const ana = await bot.player();
  await ana.give({ raven: 30 });
  const first = await ana.perform(OPEN);
  later(1_000);
  for (let count = 1; count < 20; count++) {
    await ana.perform(OPEN);
    expect(await ana.suggest('open', 'box', 'r')).not.toEqual([]);
  }
  later(999);
  for (const refusal of [await ana.perform(OPEN), await first.press('Open again')]) {
    expect([refusal.isPublic, refusal.text]).toEqual([false, expect.stringMatching(/busy.*20 actions in 2 seconds/)]);
  }
  expect((await ana.holdings()).raven).toBe(10);
  expect((await ana.server.join('Ben').run('balance')).text).toContain('$50.00');

  later(1);
  expect([(await ana.perform(OPEN)).isPublic, (await ana.perform(OPEN)).isPublic]).toEqual([true, false]);
});

test('a full queue gets "busy" with no database, and what was admitted is served', async () => {
  const ana = await bot.player();
  const [ben, cy] = [ana.server.join('Ben'), ana.server.join('Cy')];
  for (const player of [ana, ben, cy]) await player.give({ raven: 5 });
  const resume = await stall();
  const admitted = [ana.begin(OPEN), ana.begin(OPEN), ana.begin(OPEN)];
  const turnedAway = [ana.begin(OPEN)];
  admitted.push(ben.begin(OPEN), ben.begin(OPEN));
  turnedAway.push(cy.begin(OPEN));
  bot.discord.deliver(admitted[0]);
  const typing = cy.begin({ ...OPEN, focused: 'box' });
  const answers = await Promise.all([...turnedAway.map(firstAnswerTo), typing.acknowledged]).finally(resume);

  expect(answers).toEqual([expect.stringContaining('busy'), expect.stringContaining('busy'), true]);
  expect(typing.suggestions).toEqual([]);
  for (const exchange of admitted) expect((await ana.answerTo(exchange)).text).toContain('opened The Raven');
  expect(await Promise.all([ana, ben, cy].map(async (each) => (await each.holdings()).raven))).toEqual([2, 3, 5]);
  expect(bot.logged.splice(0)).toMatchObject([{ level: 'warn', msg: expect.stringContaining('Overloaded') }]);
  expect((await cy.perform(OPEN)).isPublic).toBe(true);
});

test('setting the clock back does not lock a player out', () => {
  const admission = new Admission({ actionsPerWindow: 1 }, () => bot.now);
  const act = () => admission.admitAction({ guildId: '1', userId: '2' })();
  act();
  expect(act).toThrow('too-fast');
  later(-3_600_000);
  expect(act).not.toThrow();
});
