import sharp from 'sharp';
import { prepareArt, storeArt } from '../../src/features/art/api.ts';

export const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

/** A picture of one colour, for the test to encode. */
export function flat(width, height, [r, g, b, alpha = 1] = RED) {
  return sharp({ create: { width, height, channels: 4, background: { r, g, b, alpha } } });
}

/** Stores such a picture, and gives its hash. */
export async function storeFlat(game, guildId, width, height, color = RED) {
  return storeArt(game, guildId, await prepareArt(await flat(width, height, color).png().toBuffer()));
}

/** How much of a picture has nearly this colour, and how much of the rectangle around those pixels. */
export async function coverage(file, color) {
  const { data, info } = await sharp(file).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  let [count, left, right, top, bottom] = [0, info.width, 0, info.height, 0];
  const apart = (pixel, channel) => Math.abs(data[3 * pixel + channel] - color[channel]);
  for (let pixel = 0; pixel < info.width * info.height; pixel++) {
    if (apart(pixel, 0) + apart(pixel, 1) + apart(pixel, 2) > 40) continue;
    const [x, y] = [pixel % info.width, Math.floor(pixel / info.width)];
    count++;
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
  }
  const [width, height] = [right - left + 1, bottom - top + 1];
  return { share: count / (info.width * info.height), solid: count / (width * height), width, height };
}
