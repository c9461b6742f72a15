import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

// Two instances take turns at the interactions, so only the database keeps them in step.
const bot = useBot({ instances: 2 });

const times = (count, action) => Promise.all(Array.from({ length: count }, action));

test('200 racing opens on 50 boxes open exactly 50', async () => {
  bot.liftDeadline();
  const ana = await bot.player();
  await ana.give({ raven: 50 });
  const replies = await times(200, () => ana.run('open', { box: 'raven', instant: true }));
  const opened = replies.filter((reply) => reply.isPublic);
  expect(new Set(opened.map(({ text }) => /Opening #\d+/.exec(text)[0])).size).toBe(50);
  expect(replies.filter(({ text }) => text.includes('You have none of The Raven'))).toHaveLength(150);
  expect([(await ana.holdings()).raven, await ana.itemCount()]).toEqual([undefined, 150]);
});

test('"Checkout" clicked twice at once charges and delivers once, and both clicks are answered', async () => {
  const ana = await bot.player();
  const cart = await ana.run('buy', { item: 'raven', quantity: 2 });
  const [first, second] = await times(2, () => cart.press('Checkout'));
  expect(first.text).toContain('Total: $6.00');
  expect(second.text).toBe(first.text);
  expect(await ana.holdings()).toEqual({ cash: 4400, raven: 2 });
});

test.each(['Open all', 'Open again'])('"%s" clicked twice at once opens once', async (label) => {
  const ana = await bot.player();
  await ana.give({ raven: 10 });
  const message = label === 'Open all' ? await ana.buy({ raven: 1 }) : await ana.run('open', { box: 'raven' });
  const before = await ana.itemCount();
  const replies = await times(2, () => message.press(label));
  expect(replies.map((reply) => reply.isPublic).sort()).toEqual([false, true]);
  expect(await ana.itemCount()).toBe(before + 3);
});

test('two spends that each need the whole wallet: one succeeds, and the balance is 0', async () => {
  const ana = await bot.player(
    example('three-boxes', (data) => {
      data.start = { cash: 3 };
      data.boxes[0].payToOpen = true;
    }),
  );
  const cart = await ana.run('buy', { item: 'raven' });
  const replies = await Promise.all([cart.press('Checkout'), ana.run('open', { box: 'geegee', count: 2 })]);
  expect(replies.filter(({ text }) => text.includes('You need $3.00 more'))).toHaveLength(1);
  expect((await ana.holdings()).cash).toBeUndefined();
});

test('racing dailies pay once', async () => {
  const ana = await bot.player();
  await times(10, () => ana.run('daily'));
  expect((await ana.holdings()).cash).toBe(6000);
});

test.each([
  ['buy', { item: 'raven' }, async (ana) => (await ana.run('cart')).text.includes('1 × The Raven')],
  ['open', { box: 'geegee' }, async (ana) => (await ana.holdings()).geegee === 4],
])('/%s delivered twice by the gateway has one effect', async (path, options, happenedOnce) => {
  const ana = await bot.player();
  await ana.give({ geegee: 5 });
  const exchange = ana.begin({ type: 'command', path, options });
  bot.discord.deliver(exchange);
  await ana.answerTo(exchange);
  await expect.poll(() => bot.refusals, { timeout: 10_000 }).toHaveLength(1);
  expect(bot.refusals.splice(0)[0].code).toBe(40060);
  expect(await happenedOnce(ana)).toBe(true);
});
