import { expect, test } from 'vitest';
import { luckOf, withLuck } from '../../src/engine/game/luck.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

test('/open opens one box by default, and "Open again" goes on until none is left', async () => {
  const ana = await bot.player();
  await ana.give({ raven: 2 });
  const first = await ana.run('open', { box: 'The Raven' });
  expect(await ana.itemCount()).toBe(3);
  const second = await first.press('Open again');
  expect([second.isPublic, second.message.id === first.message.id, await ana.itemCount()]).toEqual([true, false, 6]);
  expect(second.button('Open again').disabled).toBe(true);
  expect((await second.press('Buy more')).buttons).toContain('Buy and open · $3.00');
  await ana.give({ raven: 2 });
  const stale = await ana.run('open', { box: 'The Raven' });
  await ana.spend({ raven: 1 });
  const refusal = await stale.press('Open again');
  expect([refusal.isPublic, refusal.text]).toEqual([
    false,
    'You have none of The Raven to open. Look for it in /shop.',
  ]);
});

test('/open with no box offers what the player holds, and redraws the list after each opening', async () => {
  const ana = await bot.player();
  expect((await ana.run('open')).text).toContain('no boxes to open');
  await ana.give({ geegee: 2, raven: 1 });
  const list = await ana.run('open');
  expect([list.isPublic, list.choices]).toEqual([false, ['The GeeGee', 'The Raven']]);

  const [redrawn, opening] = (await list.pick('The Raven')).messages;
  expect([redrawn.id, redrawn.embeds[0].description, opening.onlyFor]).toEqual([
    list.message.id,
    '⚪ 📦 The GeeGee ×2',
    undefined,
  ]);
  await (await ana.run('open')).press('Open all');
  expect(await ana.itemCount()).toBe(9);
});

test('asking for more than is held opens none, and offers those that are', async () => {
  const ana = await bot.player();
  await ana.give({ raven: 3 });
  const refusal = await ana.run('open', { box: 'raven', count: 5 });
  expect(await ana.itemCount()).toBe(0);
  await refusal.press('Open 3');
  expect(await ana.itemCount()).toBe(9);
});

test.each([-1, 0, 10_001])('a count of %i is refused with the allowed range', async (count) => {
  expect((await (await bot.player()).run('open', { box: 'raven', count })).text).toContain('from 1 to 10,000');
});

test('a bulk opening shows a summary, rarest first', async () => {
  const ana = await bot.player();
  await ana.give({ raven: 100 });
  const { text } = await ana.run('open', { box: 'raven', count: 100 });
  const held = await ana.holdings();
  expect(text).toContain('300 items');
  expect(text).toMatch(
    new RegExp(
      `Third Eye ×${held['third-eye']}.*Storm Cloak ×${held['storm-cloak']}.*Bent Quill ×${held['bent-quill']}`,
      's',
    ),
  );
});

test('a summary too long for one message is paged in place', async () => {
  const ana = (await bot.server()).join();
  await ana.give({ raven: 1000 });
  const first = await ana.run('open', { box: 'raven', count: 1000 });
  const second = await first.press('Next');
  expect([second.message.id, second.isPublic]).toEqual([first.message.id, true]);
  expect(second.text).not.toContain('Third Eye');
});

test('opening many at once gives what opening them one by one would', async () => {
  const server = await bot.server(example('built-in'));
  const [ana, ben] = [server.join('Ana'), server.join('Ben')];
  const state = withLuck(luckOf(await ana.state()));
  await bot.game.act(ben.actor, {
    kind: defineOperation('copy-luck', 'none'),
    decide: () => ({ state, outcome: null }),
  });
  await Promise.all([ana.give({ raven: 8 }), ben.give({ raven: 8 })]);
  await ana.run('open', { box: 'raven', count: 8, instant: true });
  for (let opened = 0; opened < 8; opened++) await ben.run('open', { box: 'raven', instant: true });
  expect(await ben.holdings()).toEqual(await ana.holdings());
});

test('"Open all" opens only the boxes on its receipt', async () => {
  const ana = await bot.player();
  await ana.give({ raven: 5, geegee: 1 });
  await (await ana.buy({ raven: 2 })).press('Open all');
  expect(await ana.holdings()).toMatchObject({ raven: 5, geegee: 1 });
});

test('a payToOpen box is paid for and opened in one step', async () => {
  const ana = await bot.player(example('three-boxes', (data) => Object.assign(data.boxes[1], { payToOpen: true })));
  expect((await ana.run('open', { box: 'raven', count: 2 })).text).toContain('Paid $6.00');
  expect([(await ana.holdings()).cash, await ana.itemCount()]).toEqual([4400, 6]);
  expect((await ana.run('open', { box: 'raven', count: 15 })).text).toContain('You need $1.00 more');
});

test('a payToOpen box stays out of the cart, even one that was put there before a reseed', async () => {
  const ana = await bot.player();
  await ana.run('buy', { item: 'raven' });
  await ana.server.reseed(example('three-boxes', (data) => Object.assign(data.boxes[1], { payToOpen: true })));
  expect((await ana.run('buy', { item: 'raven' })).text).toContain('you pay for it as you /open it');
  expect((await ana.suggest('buy', 'item', '')).map(({ value }) => value)).toEqual(['geegee', 'three-eyed-raven']);
  await (await ana.run('cart')).press('Checkout');
  expect(await ana.holdings()).toEqual({ cash: 5000 });
});

test('a retired box opens by its last definition, and its retired items are kept', async () => {
  const ana = await bot.player();
  await ana.give({ raven: 50 });
  await ana.server.reseed(example('card-game'));
  await ana.server.reseed(example('banner'));
  await ana.run('open', { box: 'raven', count: 50 });
  expect(await ana.itemCount()).toBe(150);
  expect((await ana.run('inventory')).text).toMatch(/Third Eye.*retired/);
});

test('an opening that could overfill a holding is refused before any roll', async () => {
  const ana = await bot.player();
  await ana.give({ raven: 1, 'third-eye': 10 ** 15 - 2 });
  expect((await ana.run('open', { box: 'raven' })).text).toContain('limit of 10^15');
  expect((await ana.holdings()).raven).toBe(1);
});

test('reseeding with the same entries in another order leaves holdings identical', async () => {
  const ana = await bot.player();
  await (await ana.buy({ raven: 3 })).press('Open all');
  const [before, shownBefore] = [await ana.holdings(), (await ana.run('inventory')).text];
  await ana.server.reseed(example('three-boxes', (data) => [data.items.reverse(), data.boxes.reverse()]));
  expect([await ana.holdings(), (await ana.run('inventory')).text]).toEqual([before, shownBefore]);
});
