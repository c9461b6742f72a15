import sharp from 'sharp';
import { expect, test } from 'vitest';
import { prepareArt } from '../../src/features/art/api.ts';
import { BLUE, coverage, flat, RED } from '../support/art.ts';

const faultOf = async (file) => (await prepareArt(file, 'owl.png').catch((refusal) => refusal)).facts;

test.each([
  ['PNG', (picture) => picture.png()],
  ['16-bit PNG', (picture) => picture.toColourspace('rgb16').png()],
  ['PNG with a palette', (picture) => picture.png({ palette: true })],
  ['progressive JPEG', (picture) => picture.jpeg({ progressive: true })],
  ['WebP', (picture) => picture.webp()],
  ['GIF', (picture) => picture.gif()],
])('a %s keeps its size and colour', async (_format, save) => {
  const { bytes, width, height } = await prepareArt(await save(flat(30, 42)).toBuffer());
  expect([width, height, (await coverage(bytes, RED)).share]).toEqual([30, 42, 1]);
});

test('CMYK and grey become sRGB', async () => {
  const printed = await prepareArt(await flat(8, 8, [200, 60, 60]).toColourspace('cmyk').jpeg().toBuffer());
  const grey = await prepareArt(await flat(8, 8, [90, 90, 90]).toColourspace('b-w').png().toBuffer());
  expect((await coverage(printed.bytes, [200, 60, 60])).share).toBe(1);
  expect((await coverage(grey.bytes, [90, 90, 90])).share).toBe(1);
});

test('a photo is turned upright and scaled down, loses its metadata, and can be imported again', async () => {
  const photo = await flat(1_400, 1_000).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const { hash, bytes, thumbnail } = await prepareArt(photo);
  const { format, width, height, exif } = await sharp(bytes).metadata();
  expect([format, width, height, exif]).toEqual(['webp', 686, 960, undefined]);
  expect(await sharp(thumbnail).metadata()).toMatchObject({ width: 320, height: 448 });
  expect([(await prepareArt(photo)).hash, (await prepareArt(bytes)).hash]).toEqual([hash, hash]);
});

test.each(['gif', 'webp'])('an animated %s gives its first frame', async (format) => {
  const frames = await Promise.all([BLUE, RED].map((color) => flat(20, 20, color).png().toBuffer()));
  const { bytes } = await prepareArt(
    await sharp(frames, { join: { animated: true } })
      .toFormat(format)
      .toBuffer(),
  );
  expect([(await sharp(bytes).metadata()).pages ?? 1, (await coverage(bytes, BLUE)).share]).toEqual([1, 1]);
});

test('a sprite keeps every pixel', async () => {
  const pixels = Buffer.from(Array.from({ length: 32 * 32 * 3 }, (_, index) => (index * 97) % 251));
  const sprite = await sharp(pixels, { raw: { width: 32, height: 32, channels: 3 } })
    .png()
    .toBuffer();
  expect(
    await sharp((await prepareArt(sprite)).bytes)
      .raw()
      .toBuffer(),
  ).toEqual(pixels);
});

test('what cannot be a picture is refused with its cause', async () => {
  const png = await flat(300, 300).png().toBuffer();
  const vast = await flat(16, 16).jpeg().toBuffer();
  // The frame's header holds the height, then the width.
  vast.writeUInt32BE((5_001 << 16) | 8_000, vast.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  const files = {
    bytes: [Buffer.concat([png], 10 * 2 ** 20 + 1)],
    pixels: [vast],
    format: [Buffer.from('name,rarity'), Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')],
    damaged: [png.subarray(0, png.length / 2), png.subarray(0, 20), Buffer.alloc(0)],
  };
  for (const [fault, examples] of Object.entries(files)) {
    for (const file of examples) expect(await faultOf(file)).toEqual({ name: 'owl.png', fault });
  }
});
