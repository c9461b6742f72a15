import { createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import { type Brush, INK, rgb, times } from './brush.ts';

export type Area = readonly [x: number, y: number, width: number, height: number];

/** An owner's picture, and what its pixels say about how to show it. */
export interface Artwork {
  readonly image: Image;
  /** Without any empty margin. */
  readonly bounds: Area;
  /** It has no background of its own. Rounded corners do not count. */
  readonly isCutOut: boolean;
  /** Its pixels are meant to be seen. */
  readonly isSprite: boolean;
}

const LARGEST_SPRITE = 128;
const SAMPLE = 32;
const LEAST_SOLID = 0.94;
/** Width over height, from a booster's wrapper to a 4:5 portrait. A trading card is 0.71. */
const FACE = { narrowest: 0.5, widest: 0.82 };
/** Filling a window may cut away at most this share of a picture's length. */
const MOST_CUT = 0.52;

export async function readArtwork(file: Uint8Array): Promise<Artwork> {
  const image = await loadImage(file);
  const isSprite = Math.max(image.width, image.height) <= LARGEST_SPRITE;
  const [across, down] = isSprite ? [image.width, image.height] : [SAMPLE, SAMPLE];
  const sample = createCanvas(across, down).getContext('2d');
  sample.drawImage(image, 0, 0, across, down);
  const { data } = sample.getImageData(0, 0, across, down);
  const alphaAt = (pixel: number): number => data[4 * pixel + 3] as number;
  const seen = times(across * down, (pixel) => pixel).filter((pixel) => alphaAt(pixel) > 0);
  const isCutOut = seen.reduce((sum, pixel) => sum + alphaAt(pixel), 0) < LEAST_SOLID * 255 * across * down;
  if (!isCutOut || seen.length === 0) return { image, isSprite, isCutOut, bounds: [0, 0, image.width, image.height] };

  // A sample can miss a thin edge, so it is given a cell to spare.
  const spare = isSprite ? 0 : 1;
  const span = (cells: number[], count: number, length: number): [number, number] => {
    const [from, to] = [Math.max(0, Math.min(...cells) - spare), Math.min(count, Math.max(...cells) + 1 + spare)];
    return [(from * length) / count, ((to - from) * length) / count];
  };
  const [x, width] = span(
    seen.map((pixel) => pixel % across),
    across,
    image.width,
  );
  const [y, height] = span(
    seen.map((pixel) => Math.floor(pixel / across)),
    down,
    image.height,
  );
  return { image, isSprite, isCutOut, bounds: [x, y, width, height] };
}

/** Shaped like a card, and so taken for a finished one, with a frame and words of its own. */
export function isFace({ image, isCutOut, isSprite }: Artwork): boolean {
  const shape = image.width / image.height;
  return !isCutOut && !isSprite && shape >= FACE.narrowest && shape <= FACE.widest;
}

/** Where the whole picture goes to be as large as it can in the middle of an area. */
export function placeWithin({ bounds: [, , across, down] }: Artwork, [x, y, width, height]: Area): Area {
  const scale = Math.min(width / across, height / down);
  return [x + (width - across * scale) / 2, y + (height - down * scale) / 2, across * scale, down * scale];
}

export function drawArtwork(brush: Brush, { image, bounds, isSprite }: Artwork, place: Area, part = bounds): void {
  brush.imageSmoothingEnabled = !isSprite;
  brush.drawImage(image, ...part, ...place);
}

/** Leaves no gap. A panorama, which would lose too much, is shown whole over a dim copy of itself. */
export function fillWith(brush: Brush, artwork: Artwork, window: Area): void {
  const [[, , across, down], [, , width, height]] = [artwork.bounds, window];
  const scale = Math.max(width / across, height / down);
  const [keptAcross, keptDown] = [width / scale, height / scale];
  // Heads are near the top.
  drawArtwork(brush, artwork, window, [(across - keptAcross) / 2, (down - keptDown) / 4, keptAcross, keptDown]);
  if (Math.min(keptAcross / across, keptDown / down) >= 1 - MOST_CUT) return;
  brush.fillStyle = rgb(INK, 0.72);
  brush.fillRect(...window);
  drawArtwork(brush, artwork, placeWithin(artwork, window));
}
