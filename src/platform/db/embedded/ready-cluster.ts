import { appendFileSync, closeSync, createReadStream, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { createBrotliDecompress } from 'node:zlib';
import { flush } from './files.ts';

/**
 * What `initdb` leaves, made by scripts/make-cluster.js. Running `initdb` takes over 500 MB, and PGlite's own
 * `loadDataDir` over 100 MB, as it holds several copies of the whole archive.
 */
const ARCHIVE = new URL('../../../../cluster/empty.jsonl.br', import.meta.url);

/** A folder, or the next piece of a file in base64. */
interface Line {
  readonly path: string;
  readonly piece?: string;
}

/** Unpacks it aside and renames it, so that a first start that is interrupted leaves nothing half made. */
export async function unpackCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, 0o700);
  const made = new Map([[draft, 'r']]);
  for await (const line of createInterface(createReadStream(ARCHIVE).pipe(createBrotliDecompress()))) {
    const { path, piece } = JSON.parse(line) as Line;
    const target = join(draft, path);
    if (piece === undefined) mkdirSync(target, 0o700);
    else appendFileSync(target, Buffer.from(piece, 'base64'), { mode: 0o600 });
    // Windows flushes a file only if it is open to write, which a folder cannot be.
    made.set(target, piece === undefined ? 'r' : 'r+');
  }
  for (const [path, flags] of made) flushPath(path, flags);
  renameSync(draft, cluster);
  flushPath(dirname(cluster), 'r');
}

function flushPath(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  flush(descriptor);
  closeSync(descriptor);
}
