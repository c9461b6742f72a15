import { isUtf8 } from 'node:buffer';
import { open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { type Entry, fromFdPromise, getFileNameLowLevel, type ZipFile } from 'yauzl';
import { LIMITS } from '../../../kernel/limits.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import { clipped, type Text } from '../../../messages/text.ts';
import { say } from '../messages.ts';
import { unusableFile } from '../refusals.ts';
import { kindOf, mebibytes, type Upload } from './upload.ts';

export interface ZippedFile {
  /** With forward slashes and composed letters. */
  readonly path: string;
  readonly size: number;
  /** Its name does not say which alphabet it is in, and was read as a Western one. */
  readonly isNameGuessed: boolean;
  /** Checks it against its checksum without keeping it. */
  verify(): Promise<void>;
  read(): Promise<Buffer>;
}

/** What Finder, Explorer, Office and version control leave in a folder. */
const LITTER = /(^|\/)(__MACOSX\/|\.[^/]+\/|\._|~\$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
/** A Mac adds an entry for each file, and folders are entries too. */
const MOST_ENTRIES = 3 * LIMITS.unpackedFiles;
const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
/** Stored, and Deflate. */
const READABLE_METHODS = [0, 8];

/** Lends the files of a ZIP, in order of path. Whatever its directory can show to be wrong is refused before any is read. */
export async function withZip<T>({ name, path }: Upload, use: (files: ZippedFile[]) => Promise<T>): Promise<T> {
  const handle = await open(path);
  try {
    const zip = fromFdPromise(handle.fd, { decodeStrings: false, autoClose: false });
    return await use(await zip.then((opened) => filesIn(opened, name)).catch(refuseAs(say.zipDamaged({ name }))));
  } finally {
    await handle.close();
  }
}

function refuseAs(reason: Text): (error: unknown) => never {
  return (error) => {
    throw error instanceof Refusal ? error : unusableFile({ reason });
  };
}

async function filesIn(zip: ZipFile, name: string): Promise<ZippedFile[]> {
  const tooManyFiles = (): Refusal =>
    unusableFile({ reason: say.zipTooManyFiles({ name, most: LIMITS.unpackedFiles }) });
  if (zip.entryCount > MOST_ENTRIES) throw tooManyFiles();
  const files: ZippedFile[] = [];
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    const file = fileOf(zip, entry, name);
    if (file.path === '' || file.path.endsWith('/') || LITTER.test(file.path)) continue;
    if (files.push(file) > LIMITS.unpackedFiles) throw tooManyFiles();
    bytes += file.size;
    const reason = faultOf(entry, file.path, name, bytes);
    if (reason) throw unusableFile({ reason });
  }
  return files.sort((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
}

function faultOf(entry: Entry, path: string, name: string, bytesSoFar: number): Text | undefined {
  if (entry.isEncrypted()) return say.zipEncrypted({ name });
  if (!READABLE_METHODS.includes(entry.compressionMethod)) return say.zipUnknownMethod({ name });
  if (['zip', 'otherArchive'].includes(kindOf(path))) return say.zipNested({ name, inner: shortPath(path) });
  if (bytesSoFar <= LIMITS.unpackedBytes) return undefined;
  return say.zipUnpacksTooLarge({ name, most: mebibytes(LIMITS.unpackedBytes) });
}

export function shortPath(path: string): Text {
  return clipped(path, 120);
}

function fileOf(zip: ZipFile, entry: Entry, name: string): ZippedFile {
  const { fileNameRaw, generalPurposeBitFlag, extraFields } = entry;
  // A Mac writes UTF-8 and does not say so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  const path = getFileNameLowLevel(flags, fileNameRaw, extraFields, false)
    .normalize('NFC')
    .replace(/\p{Cc}/gu, '')
    .replace(/^(\.{0,2}\/)+/, '');
  const refuse = refuseAs(say.zippedDamaged({ name, inner: shortPath(path) }));

  /** yauzl stops at the size that the directory gave, but leaves the checksum to its caller. */
  async function scan(take: (chunk: Buffer) => void): Promise<void> {
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      take(chunk);
    }
    if (checksum !== entry.crc32) throw new Error('The checksum differs');
  }

  return {
    path,
    size: entry.uncompressedSize,
    isNameGuessed: !(flags & UTF8_FLAG) && !extraFields.some(({ id }) => id === UNICODE_PATH_FIELD),
    verify: () => scan(() => {}).catch(refuse),
    async read(): Promise<Buffer> {
      const chunks: Buffer[] = [];
      await scan((chunk) => chunks.push(chunk)).catch(refuse);
      return Buffer.concat(chunks);
    },
  };
}
