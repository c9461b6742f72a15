import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import writeWorkbook from 'write-excel-file/node';
import { importCollection } from '../../src/catalog/import/import.ts';
import { readList } from '../../src/catalog/import/list/read.ts';
import { Unreadable } from '../../src/catalog/problem.ts';
import { ENGLISH } from '../../src/messages/locale.ts';

export const sampleList = (name) => readFileSync(new URL(`../fixtures/lists/${name}`, import.meta.url));

/** Each argument is a worksheet's rows. */
export function workbook(...sheets) {
  return writeWorkbook(sheets.map((data, at) => ({ data, sheet: `Sheet ${at + 1}` }))).toBuffer();
}

/** Pictures by path, each with art of its own. */
export function picturesAt(...paths) {
  return paths.map((path) => ({ path, art: createHash('sha256').update(path).digest('hex') }));
}

/** Imports bytes, text, or data as JSON. The notes and errors come written out. */
export async function imported(list, options = {}) {
  const written = (remarks = []) => remarks.map((remark) => ENGLISH.plain(remark));
  const bytes = list && (list instanceof Uint8Array || typeof list === 'string' ? list : JSON.stringify(list));
  const table =
    bytes === undefined
      ? undefined
      : await readList(Buffer.from(bytes), 'list').catch((error) => {
          if (error instanceof Unreadable) return error;
          throw error;
        });
  if (table instanceof Unreadable) return { errors: written([table.reason]) };
  const result = importCollection({ table, ...options });
  if ('errors' in result) return { ...result, errors: written(result.errors) };
  return { ...result, ...result.document, notes: written(result.notes) };
}
