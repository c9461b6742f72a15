// Runs in a process of its own. See `prepare.ts`.
import { createHash } from 'node:crypto';
import sharp, { type Metadata, type Sharp } from 'sharp';
import { LIMITS } from '../../kernel/limits.ts';
import type { PictureFault } from './refusals.ts';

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

sharp.cache(false);
sharp.concurrency(1);
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({ operation: LOADERS });

export async function encode(file: Uint8Array): Promise<PreparedArt | PictureFault> {
  const header = await sharp(file, { limitInputPixels: false })
    .metadata()
    .catch((error: Error): PictureFault => (/unsupported image format/.test(error.message) ? 'format' : 'damaged'));
  if (typeof header === 'string') return header;
  if (header.width * header.height > LIMITS.picturePixels) return 'pixels';

  // Cameras and editors write files that draw a warning, and that every viewer shows.
  const source = sharp(file, { limitInputPixels: LIMITS.picturePixels, autoOrient: true, failOn: 'error' });
  const decoded = await within(source, SIDE.full)
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => undefined);
  if (!decoded) return 'damaged';
  const { width, height, channels } = decoded.info;
  const pixels = (): Sharp => sharp(decoded.data, { raw: { width, height, channels } });
  const side = Math.max(width, height);
  const bytes = isAsStored(header, file)
    ? file
    : await pixels()
        .webp(side <= SIDE.sprite ? { lossless: true } : LOSSY)
        .toBuffer();
  const thumbnail = side > SIDE.thumbnail ? await within(pixels(), SIDE.thumbnail).webp(LOSSY).toBuffer() : null;
  return { hash: createHash('sha256').update(bytes).digest('hex'), bytes, thumbnail, width, height };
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
