import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { downloadFailed } from '../refusals.ts';
import { bodyUpTo, TooLarge } from './bounded.ts';
import { withScratch } from './scratch.ts';
import { limitOn, type Upload } from './upload.ts';

interface Attached {
  readonly name: string;
  readonly url: string;
  readonly size: number;
}

const LEAST_TIMEOUT_MS = 30_000;
/** Half a megabyte a second. */
const SLOWEST_BYTES_PER_MS = 500;

/** Lends an attachment as a file on disk. It fetches the address that Discord gave, and no other: a redirect is a failure. */
export function withDownload<T>(
  { name, url, size }: Attached,
  use: (upload: Upload) => Promise<T>,
  mostForList?: number,
): Promise<T> {
  const { most, refusal } = limitOn(name, mostForList);
  return withScratch(async (folder) => {
    if (size > most) throw refusal();
    const path = join(folder, 'upload');
    const signal = AbortSignal.timeout(LEAST_TIMEOUT_MS + Math.round(size / SLOWEST_BYTES_PER_MS));
    await save(url, path, most, signal).catch((error: unknown) => {
      // A fault of the host's own disk is not mended by attaching the file again.
      if (error instanceof Error && 'syscall' in error) throw error;
      throw error instanceof TooLarge ? refusal() : downloadFailed({ name });
    });
    return use({ name, path });
  });
}

async function save(url: string, path: string, most: number, signal: AbortSignal): Promise<void> {
  const response = await fetch(url, { redirect: 'error', signal });
  if (response.ok) return pipeline(bodyUpTo(response, most), createWriteStream(path));
  await response.body?.cancel();
  throw new Error(`Discord answered ${response.status}`);
}
