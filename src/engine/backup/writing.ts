import { createHash, randomBytes } from 'node:crypto';
import { open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { OperatorError, rootMessage } from '../../kernel/operator-error.ts';
import { checksumLine } from './format.ts';

const OWNER_ONLY = 0o600;

export interface Destination {
  readonly path: string;
  readonly replace?: boolean;
  readonly signal?: AbortSignal;
}

/** Writes beside `path` and then renames, so that a file of that name is always a whole backup. */
export async function writeBackup(lines: AsyncIterable<string>, { path, replace, signal }: Destination): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile()) throw new OperatorError(`${path} is not a file. Name a file for the backup.`);
  if (existing && !replace) throw new OperatorError(`${path} already exists. Choose another name, or add --force.`);

  const unwritable = (error: unknown): never => {
    throw new OperatorError(`Cannot write ${path}: ${rootMessage(error)}`);
  };
  const draft = `${path}.${randomBytes(4).toString('hex')}.partial`;
  const file = await open(draft, 'wx', OWNER_ONLY).catch(unwritable);
  try {
    await pipeline(withChecksum(lines), createGzip(), (bytes) => writeFile(file, bytes), { signal });
    await file.sync();
    await file.close();
    // Renaming alone would replace a file that has appeared in the meantime.
    if (!replace) await writeFile(path, '', { flag: 'wx', mode: OWNER_ONLY }).catch(unwritable);
    await rename(draft, path);
  } catch (error) {
    await file.close();
    await rm(draft, { force: true });
    throw signal?.aborted ? new OperatorError('The backup was stopped, and no file was written.') : error;
  }
}

async function* withChecksum(lines: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const line of lines) {
    hash.update(line);
    yield line;
  }
  yield checksumLine(hash.digest('hex'));
}
