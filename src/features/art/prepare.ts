import { Tinypool } from 'tinypool';
import { lazy } from '../../kernel/lazy.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { builtFile } from '../../platform/threads.ts';
import type { encode, PreparedArt } from './encoder.ts';
import { badPicture } from './refusals.ts';

export type { PreparedArt };

/** libvips keeps some 70 MB until its process ends, so it has one of its own, which ends when it is idle. */
const encoder = lazy(
  () =>
    new Tinypool({
      runtime: 'child_process',
      serialization: 'advanced',
      minThreads: 0,
      // Some formats are decoded whole, at up to 160 MB each.
      maxThreads: 1,
      idleTimeout: 500,
      execArgv: ['--max-semi-space-size=1'],
      // Has glibc give a picture's buffers back as they are freed. It is handed none of the bot's settings.
      env: { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '131072' },
    }),
);

/**
 * Turns a PNG, JPEG, WebP or GIF upright and into sRGB, scales it down and encodes it, with no metadata. The same file
 * always gives the same hash, and so does the result, so an export can be imported again. `name` is for the refusal.
 */
export async function prepareArt(file: Uint8Array, name = 'picture'): Promise<PreparedArt> {
  if (file.length > LIMITS.pictureBytes) throw badPicture({ name, fault: 'bytes' });
  if (file.length === 0) throw badPicture({ name, fault: 'damaged' });
  const job = { filename: builtFile('features/art/encoder.js').href, name: 'encode' };
  const result: Awaited<ReturnType<typeof encode>> = await encoder().run(file, job);
  if (typeof result === 'string') throw badPicture({ name, fault: result });
  return result;
}
