import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../kernel/limits.ts';
import { Unreadable } from './problem.ts';

export type FileKind = 'catalog' | 'sheet';

export const TOO_LARGE = 'the file is larger than the limit of 10 MiB';

/** How .xlsx, .ods and .numbers files begin, and how .xls files do. */
const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];

const SAVING_A_SHEET =
  'In Excel choose File > Save As > CSV UTF-8; in Google Sheets, File > Download > Comma-separated values';

const HOW_TO_SAVE: Record<FileKind, string> = {
  catalog: 'In your editor choose Save As, with the encoding UTF-8',
  sheet: SAVING_A_SHEET,
};

/** A file's text, with every line ending as `\n` and no byte-order mark. */
export function textOf(bytes: Uint8Array, kind: FileKind): string {
  if (bytes.length > LIMITS.catalogBytes) throw new Unreadable(TOO_LARGE);
  if (WORKBOOK_SIGNATURES.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) {
    throw new Unreadable(`the file is a workbook or an archive, not a text file. Save it as CSV. ${SAVING_A_SHEET}`);
  }
  // UTF-16 text in Latin letters can pass as UTF-8, but it is full of zero bytes.
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Unreadable(`the file is not UTF-8 text. ${HOW_TO_SAVE[kind]}`);
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}
