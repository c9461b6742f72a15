import { expect, test } from 'vitest';
import { referenceOf } from '../../src/features/admin/api.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot({ instances: 2 });

const withItem = (use, traits = {}) =>
  example('adventurer', (data) => data.items.push({ id: 'crate', name: 'Crate', rarity: 'common', use, ...traits }));
const stamp = (instant) => `<t:${Date.parse(instant) / 1000}:f>`;

async function holder(use, count) {
  const ana = await bot.player(withItem(use));
  await ana.give({ crate: count });
  return ana;
}

async function dailyOn(player, instant) {
  bot.now = new Date(instant);
  const before = (await player.holdings()).gold;
  await player.run('daily');
  return (await player.holdings()).gold - before;
}

test('a bundle is given for each one used, even past the slots, and is in /history', async () => {
  const ana = await holder({ give: { gold: 7, sword: 2 } }, 4);
  const used = await ana.run('use', { item: 'CRATE', quantity: 3 });
  expect([used.isPublic, used.text]).toEqual([false, expect.stringContaining('You received 21 Gold + 6 × Iron Sword')]);
  expect(await ana.holdings()).toEqual({ gold: 521, potion: 1, sword: 6, crate: 1 });
  expect((await (await ana.run('history')).pick(/Used 3 × Crate for 21 Gold/)).text).toContain('6 × Iron Sword');
});

test('a pet that is already owned becomes its fallback', async () => {
  const ana = await holder({ give: { magpie: 1 } }, 3);
  expect((await ana.run('use', { item: 'crate', quantity: 3 })).text).toContain('2 spares became 100 Gold');
  expect(await ana.holdings()).toEqual({ gold: 600, potion: 1, magpie: 1 });
});

test('a timed perk applies until its time is up, and using another extends it', async () => {
  const ana = await bot.player(example('adventurer'));
  await ana.give({ potion: 1 });
  const first = await ana.run('use', { item: 'potion' });
  expect(first.text).toContain(`+50% daily reward until ${stamp('2027-03-12T12:00:00Z')}`);
  expect(await dailyOn(ana, '2027-03-11T12:00:00Z')).toBe(150);
  expect((await first.press('Use another')).text).toContain(stamp('2027-03-14T12:00:00Z'));
  expect(await dailyOn(ana, '2027-03-14T11:59:59Z')).toBe(150);
  expect(await dailyOn(ana, '2027-03-15T00:00:00Z')).toBe(100);

  await ana.give({ potion: 2 });
  expect((await ana.run('use', { item: 'potion', quantity: 2 })).text).toContain(stamp('2027-03-19T00:00:00Z'));
});

test('a double click uses one, and the last one is used by one of two racing commands', async () => {
  const ana = await holder({ give: { gold: 1 } }, 5);
  const used = await ana.run('use', { item: 'crate' });
  const [again] = await Promise.all([used.press('Use another'), used.press('Use another')]);
  expect(await ana.holdings()).toMatchObject({ gold: 502, crate: 3 });
  expect(again.buttons).toContain('Use 3 more');
  await ana.run('use', { item: 'crate', quantity: 2 });
  await Promise.all([ana.run('use', { item: 'crate' }), ana.run('use', { item: 'crate' })]);
  expect(await ana.holdings()).toEqual({ gold: 505, potion: 1 });
});

test.each([
  [{ item: 'potion', quantity: 2 }, 'You have only 1 of Early Bird Potion'],
  [{ item: 'potion', quantity: 0 }, 'from 1 to 10,000'],
  [{ item: 'potion', quantity: -1 }, 'from 1 to 10,000'],
  [{ item: 'crate' }, 'You have none of Crate'],
  [{ item: 'sword' }, 'not something to use up'],
  [{ item: 'standard' }, 'Open it with /open'],
  [{ item: 'pot' }, 'Which item did you mean'],
])('/use %j is refused and changes nothing', async (options, words) => {
  const ana = await bot.player(withItem({ give: { gold: 1 } }));
  expect((await ana.run('use', options)).text).toContain(words);
  expect(await ana.holdings()).toEqual({ gold: 500, potion: 1 });
});

test('a bundle that would overfill a holding leaves the item unused', async () => {
  const ana = await holder({ give: { gold: '999999999999999' } }, 10_000);
  expect((await ana.run('use', { item: 'crate', quantity: 10_000 })).text).toContain('past the limit');
  expect(await ana.holdings()).toMatchObject({ gold: 500, crate: 10_000 });
});

test('suggestions are the consumables held, and a retired one works by its last definition', async () => {
  const ana = await holder({ give: { gold: 5 } }, 2);
  await ana.give({ sword: 1 });
  await ana.server.reseed(example('adventurer'));
  const names = (await ana.suggest('use', 'item', '')).map(({ name }) => name);
  expect(names.sort()).toEqual(['Crate · you have 2', 'Early Bird Potion · you have 1']);
  await ana.run('use', { item: 'crate' });
  expect((await ana.holdings()).gold).toBe(505);
});

test('10,000 ten-year potions with the longest id and name can be used by button', async () => {
  const [id, name] = ['ж'.repeat(64), '[x](https://example.com) @everyone '.padEnd(80, '*_')];
  const ana = await bot.player(withItem({ perks: { slots: 1 }, hours: 87_600 }, { id, name }));
  await ana.give({ [id]: 10_002 });
  const used = await (await ana.run('use', { item: name })).press('Use 10,000 more');
  expect(used.text).toContain(`Used 10,000 × ${name}`);
  expect((await ana.holdings())[id]).toBe(1);
});

test("an item's card in /inventory uses it, unless it is locked", async () => {
  const ana = await holder({ give: { gold: 5 } }, 2);
  const cardOf = async () => (await ana.run('inventory')).pick(/Crate/);
  expect((await (await cardOf()).press('Use')).text).toContain('You received 5 Gold');
  await (await cardOf()).press('Lock');
  expect((await ana.run('use', { item: 'crate' })).text).toContain('is locked');
  expect(await ana.holdings()).toMatchObject({ gold: 505, crate: 1 });
});

test('an admin can undo a use that gave a bundle, but not one whose effect lasts', async () => {
  const ana = await holder({ give: { gold: 5 } }, 1);
  const admin = ana.server.join('Admin', { managesServer: true });
  for (const item of ['crate', 'potion']) {
    await ana.run('use', { item });
    await admin.run('admin undo', { operation: referenceOf(ana.actor, (await ana.state()).version) });
  }
  expect(await ana.holdings()).toEqual({ gold: 500, crate: 1 });
});
