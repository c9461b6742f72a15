import Papa from 'papaparse';
import { say as sayOfSheet } from '../../sheet/messages.ts';
import { SEPARATORS, topRows, unreadableRow, withoutPadding } from '../../sheet/table.ts';
import { Grid, headingsIn } from './grid.ts';
import type { Expected, Table } from './table.ts';

interface Layout {
  readonly delimiter: string;
  readonly headings: readonly string[];
  readonly headingRow: number;
  readonly score: number;
}

/** Reads CSV or TSV. */
export function separatedTable(text: string, expected: Expected): Table {
  const layouts = SEPARATORS.map((delimiter) => layoutUnder(delimiter, text, expected));
  const { delimiter, headings, headingRow } = layouts.reduce((best, each) => (each.score > best.score ? each : best));
  const grid = new Grid(headings, expected);
  // Many programs write tabs and never quote, so there a cell may well start with a quote of its own.
  const isUnquoted = delimiter === '\t' && /(^|\t)"[^"\t\n]*"[^"\t\n]/m.test(text);
  let number = 0;
  Papa.parse<string[]>(isUnquoted ? text : withoutPadding(text, delimiter), {
    delimiter,
    newline: '\n',
    fastMode: isUnquoted,
    step({ data, errors }) {
      if (++number <= headingRow) return;
      if (errors.length > 0) throw unreadableRow(number, sayOfSheet.unclosedQuote());
      grid.add(
        number,
        data.map((cell) => cell.trim()),
      );
    },
  });
  return grid.table(delimiter === ';' ? ',' : '.');
}

/** Familiar headings count most, then rows that are as wide as the headings, then the number of columns. */
function layoutUnder(delimiter: string, text: string, expected: Expected): Layout {
  const lines = topRows(text, delimiter);
  const { index, known } = headingsIn(lines, expected);
  const headings = lines[index] ?? [];
  const below = lines.slice(index + 1).filter((line) => line.some(Boolean));
  const even = below.filter((line) => line.length === headings.length).length / Math.max(1, below.length);
  const splits = headings.length > 1 && even >= 0.5;
  const score = known * 4 + Number(splits) * 2 + even + Math.min(headings.length, 50) / 100;
  return { delimiter, headings, headingRow: index + 1, score };
}
