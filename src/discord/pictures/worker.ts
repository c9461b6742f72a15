import type { Picture } from './model.ts';
import { drawPicture } from './picture.ts';

/** The job that `painter.ts` runs on another thread. */
export function encodePicture(picture: Picture): Uint8Array {
  const canvas = drawPicture(picture);
  const encoded = canvas.encodeSync('webp', 86);
  // Frees its megabytes of pixels now, which would otherwise wait for a full garbage collection.
  [canvas.width, canvas.height] = [1, 1];
  return encoded;
}
