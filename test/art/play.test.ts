import { expect, test } from 'vitest';
import { BLUE, coverage, GREEN, RED, storeFlat } from '../support/art.ts';
import { useBot } from '../support/bot.ts';

const bot = useBot({ pictures: true });

const shopWith = (art = {}, more = []) => ({
  format: 1,
  name: 'Aviary',
  art: art.front,
  currencies: [{ id: 'coin' }],
  rarities: [{ id: 'common' }, { id: 'rare', name: 'Rare' }],
  start: { coin: 100, pack: 1 },
  items: [
    { id: 'owl-sun', name: 'Owl', subtitle: 'Sun Set', rarity: 'common', tags: ['birds'], art: art.sun },
    { id: 'owl-moon', name: 'Owl', subtitle: 'Moon Set', rarity: 'rare', tags: ['birds'], art: art.moon },
    { id: 'wren', name: 'Wren', subtitle: 'Moon Set', rarity: 'common', tags: ['birds'], weight: 0 },
    ...more,
  ],
  boxes: [{ id: 'pack', name: 'Pack', price: { coin: 5 }, odds: { common: 3, rare: 1 }, art: art.pack }],
});

/** Both owls have art, unless `colors` says otherwise. */
async function birder(colors = { sun: RED, moon: GREEN }) {
  const server = await bot.server(shopWith());
  const art = {};
  for (const [key, color] of Object.entries(colors)) art[key] = await storeFlat(bot.game, server.id, 150, 210, color);
  await server.reseed(shopWith(art));
  return { ana: server.join(), art };
}

const shows = async (reply, color) => (await coverage(reply.file(), color)).share > 0.03;

test('/card shows the channel its art, rarity, set, chances and how many are held', async () => {
  const { ana } = await birder();
  await ana.give({ 'owl-moon': 2 });
  const reply = await ana.run('card', { item: 'owl moon set' });
  for (const part of ['Owl (Moon Set)', 'Ana holds 2', 'Rare', 'Birds 2/3', 'Pack 25%'])
    expect(reply.text).toContain(part);
  expect([reply.isPublic, (await coverage(reply.file(), GREEN)).share > 0.6]).toEqual([true, true]);
});

test("another server's art is never shown, and a plain card gives way once the art arrives", async () => {
  const { ana, art } = await birder();
  const ben = await bot.player(shopWith(art));
  const seenBy = async (player) => shows(await player.run('card', { item: 'owl-moon' }), GREEN);
  expect([await seenBy(ana), await seenBy(ben)]).toEqual([true, false]);
  await storeFlat(bot.game, ben.server.id, 150, 210, GREEN);
  expect(await seenBy(ben)).toBe(true);
});

test('a reveal, the inventory, the front and a product show their art', async () => {
  const { ana } = await birder({ sun: GREEN, moon: GREEN, front: RED, pack: BLUE });
  expect(await shows(await ana.run('open', { box: 'pack' }), GREEN)).toBe(true);
  expect(await shows(await (await ana.run('inventory')).pick(/Owl/), GREEN)).toBe(true);
  const front = await ana.run('shop');
  expect([await shows(front, RED), await shows(front, BLUE)]).toEqual([true, true]);
  expect(await shows(await front.press('Pack'), BLUE)).toBe(true);
});

test('the album shows what is collected, and keeps the rest face down under its number', async () => {
  const { ana } = await birder();
  await ana.give({ 'owl-sun': 1 });
  const album = await ana.run('collection', { set: 'birds' });
  expect([await shows(album, RED), await shows(album, GREEN)]).toEqual([true, false]);
  expect(album.text).toMatch(/Owl \(Moon Set\)\n.*#2/);
});

test('an album of many cards has sheets', async () => {
  const { ana, art } = await birder();
  const more = Array.from({ length: 16 }, (_, index) => ({ id: `egg-${index}`, rarity: 'common', art: art.moon }));
  await ana.server.reseed(shopWith(art, more));
  await ana.give({ 'egg-15': 1 });
  const second = await (await ana.run('collection', { set: 'everything' })).press('Later cards');
  expect([second.buttons.includes('Album 2 / 2'), await shows(second, GREEN)]).toEqual([true, true]);
});

test('subtitles tell namesakes apart, and can be searched', async () => {
  const ana = await bot.player(shopWith());
  const suggested = async (typed) => (await ana.suggest('card', 'item', typed)).map(({ name }) => name);
  expect(await suggested('owl')).toEqual(['Owl (Sun Set) · common', 'Owl (Moon Set) · Rare']);
  expect(await suggested('moon')).toEqual(['Owl (Moon Set) · Rare', 'Wren · common']);
  expect((await ana.run('card', { item: 'Owl' })).text).toMatch(/Sun Set.*Moon Set/s);
});
