import { rmSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const WHOLLY = { recursive: true, force: true, maxRetries: 5 };
const inUse = new Set<string>();

// A stop does not wait for a long import.
process.once('exit', () => {
  for (const folder of inUse) rmSync(folder, WHOLLY);
});

/** Lends a private folder, for what would not fit in a small host's memory. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'ravenbox-upload-'));
  inUse.add(folder);
  try {
    return await use(folder);
  } finally {
    inUse.delete(folder);
    await rm(folder, WHOLLY);
  }
}
