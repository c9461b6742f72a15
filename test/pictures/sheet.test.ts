import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { iconOf, legible } from '../../src/discord/pictures/lettering.ts';
import { paint } from '../../src/discord/pictures/painter.ts';
import { drawSheet } from '../../src/discord/pictures/sheet.ts';
import { sheetOf } from '../../src/features/opening/discord/sheet-view.ts';
import { catalogOf, example } from '../support/catalogs.ts';

const card = { id: 'ring', name: 'Ring', caption: 'Rare', color: 0x3b82f6, splendor: 0.5, count: 1, isNew: false };
const sheetWith = (change) => ({ title: 'Box', note: '1 drop', cards: [{ ...card, ...change }], others: 0 });
const looksAlike = (a, b) =>
  drawSheet(sheetWith(a))
    .data()
    .equals(drawSheet(sheetWith(b)).data());
const openingOf = (drops, firsts) => ({ lots: [{ box: 'raven', count: 1, drops, blanks: 0 }], paid: [], firsts });

test.each([
  ['Меч-кладенец', 'Меч-кладенец'],
  ['Cre\u0300me **brûlée**', 'Crème **brûlée**'],
  ['Kiếm Thần', 'Kiem Than'],
  ['𝓕𝓪𝓷𝓬𝔂\nHat', 'Fancy Hat'],
  ['Sword 剣 🔥', 'Sword'],
  ['伝説の剣 II', ''],
  ['🔥!', ''],
])('%j is drawn as %j', (name, drawn) => {
  expect(legible(name)).toBe(drawn);
});

test("a server's own emoji is not drawn as text", () => {
  expect(['⚔️', '<:ring:100000000000000001>'].map(iconOf)).toEqual(['⚔', undefined]);
});

test('a name that the font lacks gives way to the id', () => {
  expect(looksAlike({ name: '指輪' }, { name: 'Ring' })).toBe(true);
});

test.each([{ id: 'band' }, { name: 'Band' }, { emoji: '💍' }, { count: 2 }, { isNew: true }])(
  '%j changes a card',
  (change) => {
    expect(looksAlike({}, change)).toBe(false);
  },
);

test('a sheet has the rarest first, and counts what it has no room for', () => {
  const items = Array.from({ length: 30 }, (_, index) => ({ id: `i${index}`, name: `I${index}`, rarity: 'common' }));
  const catalog = catalogOf(example('three-boxes', (data) => data.items.push(...items)));
  const sheet = sheetOf(catalog, openingOf([...items.map(({ id }) => [id, 333]), ['third-eye', 10]], ['third-eye']));
  expect([sheet.note, sheet.cards.length, sheet.others]).toEqual(['10,000 drops · 1 new', 20, 11]);
  expect(sheet.cards[0]).toMatchObject({ name: 'Third Eye', count: 10, isNew: true, splendor: 1 });
  expect(sheetOf(catalog, openingOf([['cash', 150]])).cards).toMatchObject([{ name: '$1.50', count: 1 }]);
  expect(sheetOf(catalog, openingOf([]))).toBeUndefined();
});

test('a prize that became its fallback is shown as a spare, beside what it became', () => {
  const catalog = catalogOf(
    example('three-boxes', (data) => Object.assign(data, { pets: [{ id: 'owl', name: 'Owl' }] })),
  );
  const fallbacks = [{ id: 'owl', count: 1, gave: [['cash', 250]] }];
  expect(sheetOf(catalog, { ...openingOf([['owl', 1]]), fallbacks }).cards).toMatchObject([
    { name: 'Owl', caption: 'Spare' },
    { name: '$2.50', caption: 'For a spare' },
  ]);
});

test('the painter turns away what it cannot start soon, and recovers', async () => {
  const pictures = await Promise.all(Array.from({ length: 10 }, () => paint(sheetWith({}), () => true)));
  expect(pictures.filter(Boolean).length).toBe(4);
  expect(await paint(sheetWith({}), () => true)).toEqual(pictures[0]);
});

test('where Skia cannot be loaded, each picture fails and the process lives', async () => {
  const script = `
    const { paint } = await import('./dist/discord/pictures/painter.js');
    for (let tries = 0; tries < 2; tries++) await paint({}, () => true).catch(({ message }) => console.log(message));`;
  const env = { NAPI_RS_NATIVE_LIBRARY_PATH: 'missing.node' };
  const { stdout } = await promisify(execFile)(process.execPath, ['--eval', `(async () => {${script}})()`], { env });
  expect(stdout.match(/native binding/g)).toHaveLength(2);
});
