import { createHash } from 'node:crypto';
import { Mutex } from 'async-mutex';
import type { Metadata, Sharp } from 'sharp';
import { lazy } from '../../kernel/lazy.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { badPicture, type PictureFault } from './refusals.ts';

/** A picture as it is stored. */
export interface PreparedArt {
  /** What a catalog's `art` holds. */
  readonly hash: string;
  /** WebP. */
  readonly bytes: Uint8Array;
  readonly thumbnail: Uint8Array | null;
  readonly width: number;
  readonly height: number;
}

/** The longest side, in pixels. A sprite is kept without loss. */
const SIDE = { full: 960, thumbnail: 448, sprite: 256 };
const LOSSY = { quality: 82, effort: 2 };
const LOADERS = ['Png', 'Jpeg', 'Webp', 'Nsgif'].map((format) => `VipsForeignLoad${format}`);

/** libvips takes tens of megabytes, so a bot that is sent no picture never loads it. */
const library = lazy(async () => {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.concurrency(1);
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: LOADERS });
  return sharp;
});

/** Some formats are decoded whole, at up to 160 MB each. */
const oneAtATime = new Mutex();

/**
 * Turns a PNG, JPEG, WebP or GIF upright and into sRGB, scales it down and encodes it, with no metadata. The same file
 * always gives the same hash, and so does the result, so an export can be imported again. `name` is for the refusal.
 */
export async function prepareArt(file: Uint8Array, name = 'picture'): Promise<PreparedArt> {
  const refuse = (fault: PictureFault): never => {
    throw badPicture({ name, fault });
  };
  if (file.length > LIMITS.pictureBytes) refuse('bytes');
  if (file.length === 0) refuse('damaged');
  const sharp = await library();
  const header = await sharp(file, { limitInputPixels: false })
    .metadata()
    .catch((error: Error) => refuse(/unsupported image format/.test(error.message) ? 'format' : 'damaged'));
  if (header.width * header.height > LIMITS.picturePixels) refuse('pixels');

  return oneAtATime.runExclusive(async () => {
    // Cameras and editors write files that draw a warning, and that every viewer shows.
    const source = sharp(file, { limitInputPixels: LIMITS.picturePixels, autoOrient: true, failOn: 'error' });
    const { data, info } = await within(source, SIDE.full)
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true })
      .catch(() => refuse('damaged'));
    const { width, height, channels } = info;
    const pixels = (): Sharp => sharp(data, { raw: { width, height, channels } });
    const side = Math.max(width, height);
    const bytes = isAsStored(header, file)
      ? file
      : await pixels()
          .webp(side <= SIDE.sprite ? { lossless: true } : LOSSY)
          .toBuffer();
    const thumbnail = side > SIDE.thumbnail ? await within(pixels(), SIDE.thumbnail).webp(LOSSY).toBuffer() : null;
    return { hash: createHash('sha256').update(bytes).digest('hex'), bytes, thumbnail, width, height };
  });
}

function within(picture: Sharp, side: number): Sharp {
  return picture.resize(side, side, { fit: 'inside', withoutEnlargement: true });
}

/** More than encoding gives for any picture of that size, even of noise. */
const MOST_STORED_BYTES = 2 * SIDE.full ** 2;

/** Encoding such a file again would only lose detail, and change its hash. */
function isAsStored({ format, width, height, pages = 1, exif, icc, xmp }: Metadata, file: Uint8Array): boolean {
  const isBare = pages === 1 && !exif && !icc && !xmp;
  return format === 'webp' && isBare && Math.max(width, height) <= SIDE.full && file.length <= MOST_STORED_BYTES;
}
