import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { iconOf, legible } from '../../src/discord/pictures/lettering.ts';
import { paint } from '../../src/discord/pictures/painter.ts';
import { drawPicture } from '../../src/discord/pictures/picture.ts';
import { pictureOf } from '../../src/features/opening/discord/picture-view.ts';
import { ENGLISH, Locale } from '../../src/messages/locale.ts';
import { catalogOf, example } from '../support/catalogs.ts';

const card = { id: 'ring', name: 'Ring', caption: 'RARE', color: 0x3b82f6, splendor: 0.5 };
const pictureWith = (change) => ({ title: 'Box', note: '1 drop', cards: [{ ...card, ...change }] });
const looksAlike = (a, b) =>
  drawPicture(pictureWith(a))
    .data()
    .equals(drawPicture(pictureWith(b)).data());
const openingOf = (drops, firsts) => ({ lots: [{ box: 'raven', count: 1, drops, blanks: 0 }], paid: [], firsts });

test.each([
  ['Меч-кладенец', 'Меч-кладенец'],
  ['Cre\u0300me **brûlée**', 'Crème **brûlée**'],
  ['Kiếm Thần', 'Kiem Than'],
  ['𝓕𝓪𝓷𝓬𝔂\nHat', 'Fancy Hat'],
  ['Sword ดา 🔥', 'Sword 🔥'],
  ['5★', '5★'],
  ['★★☆', '★★☆'],
  ['✦ Ace of ♠️ ♀', '✦ Ace of ♠ ♀'],
  ['ดาบในตำนาน II', ''],
  ['?!', ''],
])('%j is drawn as %j', (name, drawn) => {
  expect(legible(name)).toBe(drawn);
});

test("a server's own emoji is not drawn as text", () => {
  expect(['⚔️', '<:ring:100000000000000001>'].map(iconOf)).toEqual(['⚔', undefined]);
});

test('each symbol has a shape of its own, not the box of a missing one', () => {
  expect([looksAlike({ caption: '5★' }, { caption: '5☆' }), looksAlike({ name: '♀' }, { name: '♂' })]).toEqual([
    false,
    false,
  ]);
});

test('a name that the font lacks gives way to the id', () => {
  expect(looksAlike({ name: 'แหวน' }, { name: 'Ring' })).toBe(true);
});

test.runIf(existsSync('/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc')).each([
  ['指環', '指輪'],
  ['リング', 'ゆびわ'],
  ['반지', '장갑'],
])("%s is drawn in the system's font, and not like %s", (name, other) => {
  expect([looksAlike({ name }, { name: other }), legible(name)]).toEqual([false, name]);
});

test.each([{ id: 'band' }, { name: 'Band' }, { emoji: '💍' }, { countBadge: '×2' }, { newBadge: 'NEW' }])(
  '%j changes a card',
  (change) => {
    expect(looksAlike({}, change)).toBe(false);
  },
);

test('a picture has the rarest first, and counts what it has no room for', () => {
  const items = Array.from({ length: 30 }, (_, index) => ({ id: `i${index}`, name: `I${index}`, rarity: 'common' }));
  const catalog = catalogOf(example('three-boxes', (data) => data.items.push(...items)));
  const picture = pictureOf(
    ENGLISH,
    catalog,
    openingOf([...items.map(({ id }) => [id, 333]), ['third-eye', 10]], ['third-eye']),
  );
  expect([picture.note, picture.cards.length, picture.pile.count]).toEqual(['10,000 drops · 1 new', 20, '+11']);
  expect(picture.cards[0]).toMatchObject({ name: 'Third Eye', countBadge: '×10', newBadge: 'NEW', splendor: 1 });
  expect(pictureOf(ENGLISH, catalog, openingOf([['cash', 150]])).cards).toMatchObject([
    { name: '$1.50', countBadge: undefined },
  ]);
  expect(pictureOf(ENGLISH, catalog, openingOf([]))).toBeUndefined();
});

test('a prize that became its fallback is shown as a spare, beside what it became', () => {
  const catalog = catalogOf(
    example('three-boxes', (data) => Object.assign(data, { pets: [{ id: 'owl', name: 'Owl' }] })),
  );
  const fallbacks = [{ id: 'owl', count: 1, gave: [['cash', 250]] }];
  expect(pictureOf(ENGLISH, catalog, { ...openingOf([['owl', 1]]), fallbacks }).cards).toMatchObject([
    { name: 'Owl', caption: 'SPARE' },
    { name: '$2.50', caption: 'FOR A SPARE' },
  ]);
});

test("a picture's words and numbers are the reader's", () => {
  const german = {
    'opening.newBadge': 'NEU',
    'widgets.kindCaption': 'Währung',
    'opening.drops': '{count, number} Funde',
  };
  const locale = new Locale('de', ({ key, english }) => german[key] ?? english);
  const drops = Object.entries({ 'third-eye': 1_200, cash: 150 });
  expect(pictureOf(locale, catalogOf(example('three-boxes')), openingOf(drops, ['third-eye']))).toMatchObject({
    note: '1.201 Funde · 1 new',
    cards: [
      { countBadge: '×1.200', newBadge: 'NEU' },
      { name: '$1,50', caption: 'WÄHRUNG' },
    ],
  });
});

test('a badge that the font lacks is left off', () => {
  expect(looksAlike({ newBadge: 'ใหม่' }, {})).toBe(true);
});

test('the painter turns away what it cannot start soon, and recovers', async () => {
  const pictures = await Promise.all(Array.from({ length: 10 }, () => paint(pictureWith({}), () => true)));
  expect(pictures.filter(Boolean).length).toBe(4);
  expect(await paint(pictureWith({}), () => true)).toEqual(pictures[0]);
});

test('where Skia cannot be loaded, each picture fails and the process lives', async () => {
  const script = `
    const { paint } = await import('./dist/discord/pictures/painter.js');
    for (let tries = 0; tries < 2; tries++) await paint({}, () => true).catch(({ message }) => console.log(message));`;
  const env = { NAPI_RS_NATIVE_LIBRARY_PATH: 'missing.node' };
  const { stdout } = await promisify(execFile)(process.execPath, ['--eval', `(async () => {${script}})()`], { env });
  expect(stdout.match(/native binding/g)).toHaveLength(2);
});
