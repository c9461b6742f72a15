import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../kernel/limits.ts';
import { spaced } from '../messages/text.ts';
import { say } from './messages.ts';
import { Unreadable } from './problem.ts';

export type FileKind = 'catalog' | 'sheet';

/** How .xlsx, .ods and .numbers files begin, and how .xls files do. */
const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];

/** A file's text, with every line ending as `\n` and no byte-order mark. */
export function textOf(bytes: Uint8Array, file: FileKind): string {
  if (bytes.length > LIMITS.catalogBytes) throw new Unreadable(say.tooLarge({ file }));
  return decoded(bytes, file);
}

/** The same, at any size. */
export function decoded(bytes: Uint8Array, file: FileKind): string {
  if (WORKBOOK_SIGNATURES.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) {
    throw new Unreadable(spaced(say.workbook({ file }), say.savingASheet()));
  }
  // UTF-16 text in Latin letters can pass as UTF-8, but it is full of zero bytes.
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Unreadable(spaced(say.notUtf8({ file }), file === 'sheet' ? say.savingASheet() : say.savingACatalog()));
  }
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}
