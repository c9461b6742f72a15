import { dump } from 'js-yaml';
import Papa from 'papaparse';
import type { CatalogDocument } from './format.ts';
import { cellWriter, guarded } from './sheet/cells.ts';
import { COLUMNS } from './sheet/table.ts';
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
  const columns = COLUMNS.filter((column) => column !== 'currency' || document.currencies.length > 1);
  const rows = (document.items ?? [])
    .map(cellWriter(document))
    .map((cells) => columns.map((column) => guarded(cells[column], column)));
  // Some spreadsheets split at these as well, which could start a new cell with a formula.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  return `\uFEFF${Papa.unparse([columns, ...rows], { quotes })}\r\n`;
}
