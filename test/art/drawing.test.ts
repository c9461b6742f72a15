import { expect, test } from 'vitest';
import { readArtwork } from '../../src/discord/pictures/artwork.ts';
import { drawPicture } from '../../src/discord/pictures/picture.ts';
import { coverage, flat, GREEN } from '../support/art.ts';

const card = { id: 'owl', name: 'Owl', caption: 'RARE', color: 0x3b82f6, splendor: 1, art: 'owl' };
const CLEAR = { r: 0, g: 0, b: 0, alpha: 0 };

async function drawn(art, { kind, ...change } = {}) {
  const artworks = new Map([['owl', await readArtwork(await art.png().toBuffer())]]);
  const canvas = drawPicture({ kind, title: 'Box', note: '', cards: [{ ...card, ...change }] }, artworks);
  return coverage(canvas.encodeSync('jpeg', 95), GREEN);
}

test.each([
  ['square', flat(300, 300, GREEN)],
  ['wide', flat(448, 252, GREEN)],
  ['sprite', flat(32, 32, GREEN)],
])("%s art fills a card's window", async (_shape, art) => {
  const { width, height, solid } = await drawn(art);
  expect([width > 285, height > 290, solid > 0.95]).toEqual([true, true, true]);
});

test('a finished face fills the card, and no name or badge covers it', async () => {
  const { width, height, solid } = await drawn(flat(320, 448, GREEN), { newBadge: 'NEW', countBadge: '×2' });
  expect([width > 305, height > 430, solid > 0.985]).toEqual([true, true, true]);
});

test('a cut-out loses its empty margin', async () => {
  const { width } = await drawn(
    flat(8, 8, GREEN).extend({ top: 20, left: 4, right: 20, bottom: 4, background: CLEAR }),
  );
  expect(width).toBeGreaterThan(200);
});

test('a single card shows wide art whole', async () => {
  const { width, height } = await drawn(flat(900, 300, GREEN), { kind: 'single' });
  expect([width > 900, Math.round(width / height)]).toEqual([true, 3]);
});
