import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { OperatorError, rootMessage } from '../../kernel/operator-error.ts';
import { BACKUP_FORMAT, type Batch, checksumLine, type Header, headerFormat, signatureFormat } from './format.ts';

const NEWLINE = 0x0a;

/** Reads the whole file, so that nothing is believed of one that is damaged. */
export async function checkBackup(path: string): Promise<Header> {
  let header: unknown;
  for await (const line of checkedLines(path)) header ??= JSON.parse(line.toString());
  return headerFormat.parse(header);
}

export async function* batchesIn(path: string): AsyncGenerator<Batch> {
  const lines = checkedLines(path);
  await lines.next();
  for await (const line of lines) yield JSON.parse(line.toString()) as Batch;
}

/** Every line but the checksum. Throws at the end unless that matches them. */
async function* checkedLines(path: string): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  let previous: Buffer | undefined;
  for await (const line of linesOf(unpacked(path))) {
    if (previous) {
      hash.update(previous);
      yield previous;
    } else requireSignature(line, path);
    previous = line;
  }
  if (!previous) throw notABackup(path);
  if (previous.toString() !== checksumLine(hash.digest('hex'))) throw damaged(path, 'its checksum does not match');
}

function requireSignature(line: Buffer, path: string): void {
  const signature = signatureFormat.safeParse(jsonOrNothing(line)).data;
  if (!signature) throw notABackup(path);
  if (signature.format > BACKUP_FORMAT) throw fromNewerRelease(path, signature.release);
}

function jsonOrNothing(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

async function* unpacked(path: string): AsyncGenerator<Buffer> {
  try {
    // An error anywhere in the pipeline is thrown by reading its last stream.
    yield* pipeline(createReadStream(path), createGunzip(), () => {});
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (message === 'incorrect header check') throw notABackup(path);
    if (code === 'Z_BUF_ERROR') throw damaged(path, 'it is cut short');
    if (code?.startsWith('Z_')) throw damaged(path, message);
    throw new OperatorError(`Cannot read ${path}: ${rootMessage(error)}`);
  }
}

/** Not `readline`, which reads ahead by many lines, and in newer Node.js also breaks at a U+2028 in someone's text. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const pieces: Buffer[] = [];
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...pieces.splice(0), chunk.subarray(0, end + 1)]);
      chunk = chunk.subarray(end + 1);
    }
    if (chunk.length > 0) pieces.push(chunk);
  }
  if (pieces.length > 0) yield Buffer.concat(pieces);
}

function notABackup(path: string): OperatorError {
  return new OperatorError(
    `${path} is not a file that 'ravenbox backup' wrote. If it was one and has been unpacked, gzip it again.`,
  );
}

function damaged(path: string, how: string): OperatorError {
  return new OperatorError(`${path} is damaged (${how}), and cannot be restored. Use another copy or an older backup.`);
}

export function fromNewerRelease(path: string, release: string): OperatorError {
  return new OperatorError(`${path} was made by a newer release of Ravenbox (${release}). Upgrade to restore it.`);
}
