import { LIMITS } from '../../../kernel/limits.ts';
import { Unreadable } from '../../problem.ts';
import { isWorkbook, worksheetsOf } from '../../sheet/workbook.ts';
import { decoded } from '../../text.ts';
import { pickColumns } from '../columns.ts';
import { isItemHeading, namesItems } from '../headings.ts';
import { say } from '../messages.ts';
import { Grid, headingsIn } from './grid.ts';
import { jsonTable } from './json.ts';
import { separatedTable } from './separated.ts';
import type { Cell, Expected, Table } from './table.ts';

const ITEMS: Expected = { isHeading: isItemHeading, mostRows: LIMITS.items };

/** Reads a list of items. Of a workbook, that is the first worksheet that has names. Throws `Unreadable`. */
export async function readList(bytes: Uint8Array, fileName: string): Promise<Table> {
  const tables = await readTables(bytes, fileName, ITEMS);
  const named = tables.filter((table) => pickColumns(table).name !== undefined);
  return named.find(({ headings }) => headings.some(namesItems)) ?? named[0] ?? tables[0];
}

/** Reads CSV, TSV, JSON or XLSX. Only a workbook gives more than one table, and each has rows. Throws `Unreadable`. */
export async function readTables(
  bytes: Uint8Array,
  fileName: string,
  expected: Expected,
): Promise<[Table, ...Table[]]> {
  const tables = isWorkbook(bytes)
    ? (await worksheetsOf(bytes)).map((lines) => worksheetTable(lines, expected))
    : [textTable(bytes, fileName, expected)];
  const [first, ...others] = tables.filter(({ rows }) => rows.length > 0);
  if (!first) throw new Unreadable(say.noRows());
  return [first, ...others];
}

function textTable(bytes: Uint8Array, fileName: string, expected: Expected): Table {
  if (bytes.length > LIMITS.listBytes) throw new Unreadable(say.tooLarge({ limit: LIMITS.listBytes / 2 ** 20 }));
  const text = decoded(bytes, 'sheet');
  const isJson = /\.json$/i.test(fileName) || (!/\.[ct]sv$/i.test(fileName) && /^\s*[[{]/.test(text));
  return isJson ? jsonTable(text, expected) : separatedTable(text, expected);
}

function worksheetTable(lines: readonly (readonly Cell[])[], expected: Expected): Table {
  const { index } = headingsIn(lines, expected);
  const grid = new Grid(lines[index] ?? [], expected);
  for (const [at, line] of lines.entries()) if (at > index) grid.add(at + 1, line);
  return grid.table('.');
}
