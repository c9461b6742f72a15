import { expect, test } from 'vitest';
import { adminShop } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { GARDEN, moths } from '../support/moths.ts';

const bot = useBot();

const page = (player) => player.run('collection', { set: 'garden' });
const handedIn = (change = (_data) => {}) =>
  moths((data) => {
    data.sets[0].consume = true;
    change(data);
  });

test('a set goes by its name, is still found by its tag, and pays once under a triple click', async () => {
  const ana = await bot.player(moths());
  await ana.give(GARDEN);
  expect((await ana.run('card', { item: 'luna' })).text).toContain('Garden Moths 3/3');
  const shown = await (await ana.run('collection')).press('Reward: Garden Moths');
  expect(shown.text).toBe((await page(ana)).text);
  expect(shown.text).toContain('Reward: Society Badge + $5.00');

  const answers = await Promise.all([1, 2, 3].map(() => shown.press('Claim reward')));
  const told = answers.flatMap(({ messages }) => messages.map(({ embeds }) => embeds[0].description));
  expect(told.filter((text) => text.includes('You received'))).toHaveLength(1);
  expect(await ana.holdings()).toEqual({ ...GARDEN, badge: 1, cash: 1500 });
  expect((await page(ana)).buttons).not.toContain('Claim reward');
  expect((await ana.run('history')).text).toContain('Completed Garden Moths for Society Badge + $5.00');
});

test('the album marks a set with a gift only while its reward is waiting', async () => {
  const ana = await bot.player(moths());
  const isMarked = async () => (await ana.run('collection')).text.includes('🎁');
  expect(await isMarked()).toBe(false);
  await ana.give(GARDEN);
  expect(await isMarked()).toBe(true);
  await (await page(ana)).press('Claim reward');
  expect(await isMarked()).toBe(false);
});

test('an item that was sold is missing again, and nobody is offered the reward of another', async () => {
  const ana = await bot.player(moths());
  await ana.give(GARDEN);
  const shown = await page(ana);
  const seen = await ana.server.join('Ben').run('collection', { user: ana.id, set: 'Garden Moths' });
  expect(seen.buttons).not.toContain('Claim reward');

  await ana.run('sell', { item: 'luna' });
  expect((await shown.press('Claim reward')).text).toContain('You lack Luna');
  const after = await page(ana);
  expect(after.text).toMatch(/collected 3 \/ 3.*2 \/ 3 held now.*Luna\n.*no longer held/s);
  expect(after.button('Claim reward').disabled).toBe(true);
});

test('deleting your data does not let a set pay again', async () => {
  const ana = await bot.player(moths());
  await ana.give(GARDEN);
  await (await page(ana)).press('Claim reward');
  await (await ana.run('privacy delete')).press('Confirm');
  expect(await ana.holdings()).toEqual({});
  await ana.give(GARDEN);
  const shown = await page(ana);
  expect([shown.text.includes('has been claimed'), shown.buttons.includes('Claim reward')]).toEqual([true, false]);
});

test('a set that is handed in takes one of each, never a locked one, and frees slots for its reward', async () => {
  const ana = await bot.player(handedIn((data) => (data.slots = 3)));
  await ana.give({ ...GARDEN, tiger: 3 });
  const card = await (await (await ana.run('inventory')).pick(/Luna/)).press('Lock');
  expect((await (await page(ana)).press('Claim reward')).text).toContain('locked');
  await card.press('Unlock');
  await (await page(ana)).press('Claim reward');
  expect(await ana.holdings()).toEqual({ tiger: 2, badge: 1, cash: 1500 });
});

test('a reward that does not fit, or has changed, waits', async () => {
  const ana = await bot.player(moths((data) => (data.slots = 3)));
  await ana.give(GARDEN);
  const shown = await page(ana);
  expect((await shown.press('Claim reward')).text).toContain('slots');
  await ana.server.reseed(handedIn());
  expect((await shown.press('Claim reward')).text).toContain('has changed');
  expect(await ana.holdings()).toEqual({ ...GARDEN, cash: 1000 });
  await (await page(ana)).press('Claim reward');
  expect(await ana.holdings()).toEqual({ badge: 1, cash: 1500 });
});

test.each([
  [false, 1],
  [true, undefined],
])('during a pause, with consume %s, a reward of a box gives %s', async (consume, lamps) => {
  const ana = await bot.player(moths((data) => Object.assign(data.sets[0], { consume, reward: { lamp: 1 } })));
  await ana.give(GARDEN);
  await (await ana.run('limits pause', { days: 1 })).press('Confirm');
  await (await page(ana)).press('Claim reward');
  expect((await ana.holdings()).lamp).toBe(lamps);
});

test('an undo hands the items back, and the set stays claimed', async () => {
  const { ana, undo, referenceTo } = await adminShop(bot, handedIn());
  await ana.give(GARDEN);
  await (await page(ana)).press('Claim reward');
  await undo(await referenceTo('Completed'));
  expect(await ana.holdings()).toEqual({ ...GARDEN, cash: 1000 });
  expect((await page(ana)).buttons).not.toContain('Claim reward');
});

test('removing the last item of a set removes the set', async () => {
  const { boss, ana } = await adminShop(
    bot,
    moths((data) => {
      data.items[3].tags = ['giants'];
      data.sets.push({ id: 'giants' });
    }),
  );
  await (await boss.run('admin remove', { thing: 'atlas' })).press('Apply');
  expect((await ana.state()).catalog.current.sets.map(({ id }) => id)).toEqual(['garden']);
});

test('the reveal or the craft that finishes a set says so, and no other does', async () => {
  const ana = await bot.player(moths((data) => data.boxes.push({ id: 'jar', prizes: [{ id: 'luna' }] })));
  await ana.give({ tiger: 1, jar: 3, dust: 40 });
  const open = () => ana.run('open', { box: 'jar', instant: true });
  expect((await open()).text).not.toContain('finished');
  expect((await ana.run('craft', { item: 'brimstone' })).text).toContain('You have finished Garden Moths!');
  expect((await open()).text).not.toContain('finished');
  await ana.spend({ luna: 2 });
  const reveal = await open();
  expect(reveal.text).toContain('You have finished Garden Moths! A reward is waiting.');
  const shown = await reveal.press('Reward: Garden Moths');
  expect([shown.message.id === reveal.message.id, shown.buttons.includes('Claim reward')]).toEqual([false, true]);
});
