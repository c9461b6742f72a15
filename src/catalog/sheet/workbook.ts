import type { Stream } from 'node:stream';
import Papa from 'papaparse';
import { plainNumber } from '../fields.ts';
import { Unreadable } from '../problem.ts';
import { say } from './messages.ts';
import { writeNumber } from './numbers.ts';
import { roleCell } from './roles.ts';
import { type Column, columnOf, HEADING_WITHIN, holdsNumbers } from './table.ts';

// The libraries are loaded only when there is a workbook, as most runs have none.

/** A number only where the file says so, as a workbook or JSON can. Text is trimmed. */
export type Cell = string | number;

/** Spreadsheets keep 15 digits, and any more are the noise of a sum such as 0.1 + 0.2. */
export function cellText(cell: Cell | undefined): string {
  if (typeof cell !== 'number') return cell ?? '';
  return plainNumber(String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(15))));
}

/** An .xlsx file is a ZIP. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 4)).toString('hex') === '504b0304';
}

/** The cells of each worksheet, row by row. Throws `Unreadable`. */
export async function worksheetsOf(bytes: Uint8Array): Promise<Cell[][][]> {
  const { cellParts } = await import('./workbook-parts.ts');
  const { default: readWorkbook } = await import('read-excel-file/node');
  try {
    const sheets = await readWorkbook((await cellParts(bytes)) as unknown as Stream);
    return sheets.map(({ data }) => data.map((row) => row.map(cellOf)));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(say.damagedWorkbook());
  }
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  return typeof value === 'number' ? value : String(value ?? '');
}

/** A sheet as `readCatalog` takes it. A workbook becomes CSV with the same rows: its first worksheet that has names. */
export async function openedSheet(bytes: Uint8Array | undefined): Promise<Uint8Array | Unreadable | undefined> {
  if (!bytes || !isWorkbook(bytes)) return bytes;
  const sheets = await worksheetsOf(bytes).catch((error: Unreadable) => error);
  if (sheets instanceof Unreadable) return sheets;
  const columnsIn = (row: readonly Cell[]): (Column | undefined)[] => row.map((cell) => columnOf(String(cell)));
  const headed = sheets.flatMap((rows) =>
    rows.slice(0, HEADING_WITHIN.rows).map((row) => ({ rows, columns: columnsIn(row) })),
  );
  const having = (column: Column): (typeof headed)[number] | undefined =>
    headed.find(({ columns }) => columns.includes(column));
  const { rows = sheets[0] ?? [], columns = [] } = having('name') ?? having('id') ?? {};
  // 1.125 in a number cell cannot mean 1,125, and is written so that it is not taken for it.
  const written = (cell: Cell, at: number): string => {
    if (columns[at] === 'role') return roleCell(cell);
    return typeof cell === 'number' && holdsNumbers(columns[at]) ? writeNumber(cellText(cell)) : cellText(cell);
  };
  return Buffer.from(Papa.unparse(rows.map((row) => row.map(written))));
}

/** One worksheet under a row of headings. Text stays text, whatever it looks like. */
export async function writeWorkbook(
  name: string,
  [headings = [], ...rows]: readonly (readonly Cell[])[],
): Promise<Buffer> {
  const { default: write } = await import('write-excel-file/node');
  const top = headings.map((value) => ({ value, fontWeight: 'bold' as const }));
  const body = rows.map((row) => row.map((value) => (value === '' ? null : value)));
  const columns = headings.map((_, at) => ({
    width: rows.slice(0, 200).reduce((most, row) => Math.min(40, Math.max(most, String(row[at]).length + 2)), 10),
  }));
  return write([top, ...body], { sheet: name, columns, stickyRowsCount: 1 }).toBuffer();
}
