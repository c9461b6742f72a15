import type { Sheet } from './model.ts';
import { drawSheet } from './sheet.ts';

/** The job that `painter.ts` runs on another thread. */
export function encodeSheet(sheet: Sheet): Uint8Array {
  const canvas = drawSheet(sheet);
  const picture = canvas.encodeSync('webp', 86);
  // Frees its megabytes of pixels now, which would otherwise wait for a full garbage collection.
  [canvas.width, canvas.height] = [1, 1];
  return picture;
}
