import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

test.each([
  ['deal', (screen, by) => screen.press('1', by), 'Deal or No Deal', 'Choose your case'],
  ['collection', (screen, by) => screen.press('Next', by), 'Collection', 'has collected'],
  ['leaderboard', (screen, by) => screen.pick('Gold', by), 'Leaderboard', 'Leaderboard ·'],
])('a spectator of /%s is sent to one of their own', async (command, touch, button, words) => {
  const server = await bot.server();
  const refusal = await touch(await server.join('Ana').run(command), server.join('Bo'));
  expect([refusal.isPublic, refusal.text]).toEqual([false, expect.stringContaining(`/${command} gives you your own`)]);
  const own = await refusal.press(button);
  expect([own.isPublic, own.text]).toEqual([true, expect.stringContaining(words)]);
});

test.each([
  ['POUCH OF CREDITS', 'Look for it in /topup'],
  ['gold', 'Gold is not for sale'],
  ['dragon', 'Dragon is not for sale, but Card Box can drop it'],
])('/buy %s says where it comes from instead', async (item, words) => {
  const ana = await bot.player(example('card-game'));
  expect((await ana.run('buy', { item })).text).toContain(words);
});

test('a checkout with a line that is no longer sold leads to removing it', async () => {
  const ana = await bot.player();
  await ana.run('buy', { item: 'geegee' });
  await ana.server.reseed(example('three-boxes', ({ boxes }) => boxes.shift()));
  const cart = await ana.run('cart');
  expect(cart.text).not.toContain('free');
  const refusal = await cart.press('Checkout');
  expect(refusal.text).toContain('Nothing was charged. Pick the line');
  expect((await (await refusal.pick('The GeeGee')).press('Remove')).text).toContain('Your cart is empty');
});

test('a shop with only deal tables leads to them, and speaks of no prices or prizes', async () => {
  const front = await (await bot.player(example('deals'))).run('shop');
  for (const shown of [front, await front.press('Gambling')]) {
    expect(shown.text).toMatch(/The banker is waiting at \/deal\.$/);
    expect((await shown.press('Deal or No Deal')).isPublic).toBe(true);
  }
});
