import { rmSync } from 'node:fs';
import { lstat, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const WHOLLY = { recursive: true, force: true, maxRetries: 5 };
const PREFIX = 'ravenbox-upload-';
/** Far longer than any import takes, as a folder may be another process's. */
const ABANDONED_AFTER_MS = 6 * 3_600_000;

const inUse = new Set<string>();

// A stop does not wait for a long import.
process.once('exit', () => {
  for (const folder of inUse) rmSync(folder, WHOLLY);
});

/** Lends a private folder, for what would not fit in a small host's memory. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  await removeAbandoned();
  const folder = await mkdtemp(join(tmpdir(), PREFIX));
  inUse.add(folder);
  try {
    return await use(folder);
  } finally {
    inUse.delete(folder);
    await rm(folder, WHOLLY);
  }
}

/** A process that is killed leaves its folders. One may be another user's, or go meanwhile, so a failure is passed over. */
async function removeAbandoned(): Promise<void> {
  const names = (await readdir(tmpdir()).catch(() => [])).filter((name) => name.startsWith(PREFIX));
  await Promise.allSettled(
    names.map(async (name) => {
      const folder = join(tmpdir(), name);
      if (Date.now() - (await lstat(folder)).mtimeMs > ABANDONED_AFTER_MS) await rm(folder, WHOLLY);
    }),
  );
}
