import { Mutex } from 'async-mutex';
import { onThreads } from '../../platform/threads.ts';
import type { ArtFiles, Picture } from './model.ts';
import type * as jobs from './worker.ts';

// One thread, as the allocator keeps megabytes for each that has ever encoded a picture.
const onThread = onThreads<typeof jobs>('discord/pictures/worker.js', {
  maxThreads: 1,
  idleTimeout: Number.POSITIVE_INFINITY,
  // Finalizers, which free what Skia holds, run only if the thread's event loop turns between pictures.
  atomics: 'disabled',
  resourceLimits: { maxYoungGenerationSizeMb: 1 },
});
const oneAtATime = new Mutex();
const MOST_UNFINISHED = 4;
let unfinished = 0;

/** The picture as WebP, or `undefined` when there is a queue for the thread, or it is no longer wanted on its turn. */
export async function paint(
  picture: Picture,
  isWanted: () => boolean,
  art: ArtFiles = new Map(),
): Promise<Buffer | undefined> {
  if (unfinished >= MOST_UNFINISHED) return undefined;
  unfinished++;
  return oneAtATime
    .runExclusive(async () => (isWanted() ? Buffer.from(await onThread('encodePicture', { picture, art })) : undefined))
    .finally(() => unfinished--);
}
