import { Unreadable } from '../problem.ts';
import { say } from './messages.ts';

/** An .xlsx file is a ZIP. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 4)).toString('hex') === '504b0304';
}

/** The cells of each worksheet, row by row. */
export async function worksheetsOf(bytes: Uint8Array): Promise<(string | number)[][][]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(Buffer.from(bytes)).catch(() => {
    throw new Unreadable(say.damagedWorkbook());
  });
  return sheets.map(({ data }) => data.map((row) => row.map(cellOf)));
}

function cellOf(value: unknown): string | number {
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  return typeof value === 'number' ? value : String(value ?? '');
}
