import { Mutex } from 'async-mutex';
import { Piscina } from 'piscina';
import { lazy } from '../core/lazy.ts';
import type { Sheet } from './model.ts';

// One thread, as the allocator keeps megabytes for each that has ever encoded a picture. It starts on first use, so
// a process that draws nothing does not hold Skia and the fonts.
const studio = lazy(
  () =>
    new Piscina<Sheet, Uint8Array>({
      // By way of the root, because a thread needs the built file even when this one is run from its source.
      filename: new URL('../../dist/pictures/worker.js', import.meta.url).href,
      minThreads: 1,
      maxThreads: 1,
      // Finalizers, which free what Skia holds, run only if the thread's event loop turns between pictures.
      atomics: 'disabled',
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
    }),
);
const easel = new Mutex();
const MOST_UNFINISHED = 4;
let unfinished = 0;

/** The sheet as WebP, or `undefined` when there is a queue for the easel, or it is no longer wanted on its turn. */
export async function paint(sheet: Sheet, isWanted: () => boolean): Promise<Buffer | undefined> {
  if (unfinished >= MOST_UNFINISHED) return undefined;
  unfinished++;
  return easel
    .runExclusive(async () => (isWanted() ? Buffer.from(await studio().run(sheet)) : undefined))
    .finally(() => unfinished--);
}
