import { crc32 } from 'node:zlib';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { ZipFile as ZipWriter } from 'yazl';
import { LIMITS } from '../../kernel/limits.ts';
import { Unreadable } from '../problem.ts';
import { say } from './messages.ts';

const MEBIBYTE = 2 ** 20;
/** Pictures, charts and the like are never unpacked. */
const NEEDED = /^xl\/(_rels\/workbook\.xml\.rels|[^/]+\.xml|worksheets\/[^/]+\.xml)$/;
const NOT_NEEDED = 'xl/calcChain.xml';
const LAST_ROW = 1_048_576;
/** The start of a row or a cell: its kind, its column's letters, its row, and a slash if it is empty. */
const PLACED = /<(?:\w+:)?(c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)["'][^<>]*?(\/?)>/g;
const ERROR_CELL = /(<(?:\w+:)?c\s[^<>]*?\bt=)"e"/g;

/**
 * A workbook with only the parts that hold its cells. The library that reads them unpacks all that it is given, and
 * fills in every cell up to the farthest, so each limit is checked here first.
 */
export async function cellParts(bytes: Uint8Array): Promise<NodeJS.ReadableStream> {
  if (bytes.length > LIMITS.zipBytes) throw new Unreadable(say.workbookTooLarge({ limit: LIMITS.zipBytes / MEBIBYTE }));
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const slim = new ZipWriter();
  let cells = 0;
  for (const entry of await neededIn(zip)) {
    const part = Buffer.alloc(entry.uncompressedSize);
    let filled = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) filled += chunk.copy(part, filled);
    if (crc32(part) !== entry.crc32) throw new Unreadable(say.damagedWorkbook());
    const xml = part.toString('latin1');
    cells += cellsSpannedBy(xml);
    if (cells > LIMITS.listCells) throw new Unreadable(say.workbookTooManyCells({ limit: LIMITS.listCells }));
    // The library reads a formula's error as an empty cell, which would clear a price. As text it is complained of.
    const kept = xml.includes('t="e"') ? Buffer.from(xml.replace(ERROR_CELL, '$1"str"'), 'latin1') : part;
    slim.addBuffer(kept, entry.fileName, { compress: false });
  }
  slim.end();
  return slim.outputStream;
}

/** Goes by the ZIP's directory alone. A part that is larger than it says there fails as it is read. */
async function neededIn(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > LIMITS.unpackedFiles)
    throw new Unreadable(say.workbookTooManyFiles({ limit: LIMITS.unpackedFiles }));
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  const needed = entries.filter(({ fileName }) => NEEDED.test(fileName) && fileName !== NOT_NEEDED);
  if (sizeOf(entries) > LIMITS.unpackedBytes) {
    throw new Unreadable(say.workbookUnpacksTooLarge({ limit: LIMITS.unpackedBytes / MEBIBYTE }));
  }
  if (sizeOf(needed) > LIMITS.listBytes)
    throw new Unreadable(say.workbookTooFull({ limit: LIMITS.listBytes / MEBIBYTE }));
  return needed;
}

function sizeOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
}

/** Up to the farthest cell that holds anything, and one for each row that is only formatted. */
function cellsSpannedBy(xml: string): number {
  let [rows, columns, lastRow] = [0, 0, 0];
  for (const [, kind, letters = '', digits, slash] of xml.matchAll(PLACED)) {
    const row = Number(digits);
    if (!(row <= LAST_ROW)) throw new Unreadable(say.damagedWorkbook());
    lastRow = Math.max(lastRow, row);
    if (kind === 'row' || slash) continue;
    rows = Math.max(rows, row);
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns + lastRow - rows;
}
