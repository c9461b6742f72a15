import { dump } from 'js-yaml';
import Papa from 'papaparse';
import type { CatalogDocument } from './format.ts';
import { cellWriter, guarded, typed } from './sheet/cells.ts';
import { COLUMNS, type Column } from './sheet/table.ts';
import { writeWorkbook } from './sheet/workbook.ts';
import { TEXT_SCHEMA } from './yaml/parse.ts';

/** The catalog as YAML: a line for each key of a box, and one line for each item, as there may be thousands. */
export function exportCatalog(document: CatalogDocument): string {
  const sections = Object.entries(document).map(([key, value]) => {
    const flowLevel = !Array.isArray(value) ? 1 : ['boxes', 'upgrades', 'deals'].includes(key) ? 3 : 2;
    const options = { schema: TEXT_SCHEMA, flowLevel, lineWidth: -1, flowBracketPadding: true, noRefs: true };
    return `${Array.isArray(value) ? '\n' : ''}${dump({ [key]: value }, { ...options, quoteStyle: 'double' })}`;
  });
  return sections.join('');
}

/** The items as CSV. It starts with a byte-order mark, without which Excel does not take it for UTF-8. */
export function exportSheet(document: CatalogDocument): string {
  const rows = rowsOf(document, guarded);
  // Some spreadsheets split at these as well, which could start a new cell with a formula.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  return `\uFEFF${Papa.unparse(rows, { quotes })}\r\n`;
}

/** The same rows as XLSX. */
export function exportWorkbook(document: CatalogDocument): Promise<Buffer> {
  return writeWorkbook('Items', rowsOf(document, typed));
}

/** Headings first. A column that would say nothing is left out. */
function rowsOf<T>(document: CatalogDocument, write: (cell: string, column: Column) => T): (T | string)[][] {
  const { items = [], currencies } = document;
  const isIdle: Partial<Record<Column, boolean>> = {
    currency: currencies.length === 1,
    subtitle: !items.some(({ subtitle }) => subtitle),
    role: !items.some(({ use }) => use?.role),
    hours: !items.some(({ use }) => use?.role || use?.hours),
    stock: !items.some(({ stock }) => stock),
    limit: !items.some(({ limit }) => limit),
    craft: items.every(({ craft }) => craft === undefined),
  };
  const columns = COLUMNS.filter((column) => !isIdle[column]);
  return [
    columns,
    ...items.map(cellWriter(document)).map((cells) => columns.map((column) => write(cells[column], column))),
  ];
}
