import { setImmediate as nextTurn } from 'node:timers/promises';
import { Semaphore } from 'async-mutex';
import type { Sheet } from './model.ts';

// Encoding runs on libuv's four threads, which files and DNS need too.
const easels = new Semaphore(2);
const MOST_WAITING = 4;
let waiting = 0;

/** The sheet as WebP, or `undefined` when there is a queue for the easels, or it is no longer wanted on its turn. */
export async function paint(sheet: Sheet, isWanted: () => boolean): Promise<Buffer | undefined> {
  if (waiting >= MOST_WAITING) return undefined;
  waiting++;
  return easels.runExclusive(async () => {
    // Loaded on first use, so that a process that draws nothing does not hold Skia and the fonts.
    const { drawSheet } = await import('./sheet.ts').finally(() => waiting--);
    await nextTurn();
    if (!isWanted()) return undefined;
    const canvas = drawSheet(sheet);
    return canvas.encode('webp', 86).finally(() => {
      // Frees its megabytes of pixels now, which would otherwise wait for a full garbage collection.
      [canvas.width, canvas.height] = [1, 1];
    });
  });
}
