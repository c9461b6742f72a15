import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

const tagged = (change = (_data) => {}) =>
  example('three-boxes', (data) => {
    data.items[0].tags = ['shiny'];
    data.items[3].tags = ['shiny', 'Eerie Things'];
    change(data);
  });

test('/collection shows the channel progress for each rarity and tag', async () => {
  const ana = await bot.player(tagged());
  await ana.give({ 'tin-ring': 5, 'storm-cloak': 1, raven: 1 });
  const album = await ana.run('collection');
  expect(album.isPublic).toBe(true);
  expect(album.text).toContain('Ana has collected 2 / 4 (50%)');
  expect(album.text.match(/[▰▱].*/g)).toEqual([
    '▱▱▱▱▱▱▱▱ 🟣 Epic 0 / 1',
    '▰▰▰▰▰▰▰▰ 🔵 Rare 1 / 1 ✅',
    '▰▰▰▰▱▱▱▱ ⚪ Common 1 / 2',
    '▱▱▱▱▱▱▱▱ Eerie Things 0 / 1',
    '▰▰▰▰▱▱▱▱ Shiny 1 / 2',
  ]);
});

test('a set lists what is missing, and leads to the box likeliest to drop it', async () => {
  const ana = await bot.player(tagged());
  await ana.give({ 'tin-ring': 1 });
  const album = await ana.run('collection');
  const shiny = await album.pick('Shiny');
  expect(shiny.message.id).toBe(album.message.id);
  expect(shiny.text).toContain('Third Eye\n-# ↳ The Three-Eyed Raven 20% · The Raven 10%');
  expect(shiny.text).not.toContain('Tin Ring');
  const product = await shiny.press('The Three-Eyed Raven');
  expect([product.isPublic, product.text]).toEqual([false, expect.stringContaining('$7.99')]);
  expect((await ana.run('collection', { set: 'SHINY' })).text).toBe(shiny.text);
});

test('an item that no box drops says whether it is sold', async () => {
  const ana = await bot.player(
    tagged((data) =>
      data.items.push(
        { id: 'badge', name: 'Badge', rarity: 'rare', weight: 0, price: { cash: 1 } },
        { id: 'relic', name: 'Relic', rarity: 'rare', weight: 0 },
      ),
    ),
  );
  const { text } = await ana.run('collection', { set: 'rare' });
  expect(text).toContain('Badge\n-# ↳ sold in /shop');
  expect(text).toContain('Relic\n-# ↳ No box drops it, and it is not on sale');
});

test('an item stays collected once it is gone, and a retired one leaves the album', async () => {
  const ana = await bot.player(tagged());
  await ana.give({ 'tin-ring': 1, 'third-eye': 1 });
  await ana.spend({ 'third-eye': 1 });
  expect((await ana.run('collection', { set: 'shiny' })).text).toContain('Nothing is missing');
  await ana.server.reseed(tagged((data) => data.items.shift()));
  expect((await ana.run('collection')).text).toContain('has collected 1 / 3');
});

test("another player's collection can be seen, without enrolling them", async () => {
  const ana = await bot.player();
  const ben = ana.server.join('Ben');
  const nothing = await ana.run('collection', { user: ben.id });
  expect([nothing.isPublic, await bot.game.findPlayer(ben.actor)]).toEqual([false, undefined]);
  await ben.give({ 'third-eye': 1 });
  const epics = await (await ana.run('collection', { user: ben.id })).pick('Epic');
  expect(epics.text).toContain('Ben has collected 1 / 1');
});

test('the button on an opening posts the collection, and leaves the opening be', async () => {
  const ana = await bot.player();
  await ana.give({ raven: 1 });
  const opening = await ana.run('open', { box: 'raven' });
  const album = await opening.press('Collection');
  expect([album.isPublic, bot.discord.messages.find(opening.message.id)]).toEqual([true, opening.message]);
});
