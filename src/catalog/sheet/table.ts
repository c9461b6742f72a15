import Papa from 'papaparse';
import type { DecimalMark } from '../../kernel/decimal.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { fold } from '../../kernel/names.ts';
import type { Text } from '../../messages/text.ts';
import { quoted, suggestionFor, Unreadable, withSuggestion } from '../problem.ts';
import { say } from './messages.ts';

export const COLUMNS = [
  'id',
  'name',
  'rarity',
  'price',
  'sell',
  'currency',
  'weight',
  'tags',
  'description',
  'emoji',
  'image',
  'subtitle',
  'role',
  'hours',
  'stock',
  'limit',
  'craft',
] as const;

const NUMBER_COLUMNS = new Set<string | undefined>(['price', 'sell', 'weight', 'hours', 'stock', 'limit', 'craft']);

export type Column = (typeof COLUMNS)[number];
export type Cells = Partial<Record<Column, string>>;

export interface Row {
  /** As a spreadsheet counts: from 1, title and empty rows included. */
  readonly number: number;
  readonly cells: Cells;
  /** It has cells beyond the last heading, so the others may be in the wrong columns. */
  readonly overflows: boolean;
}

export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  /** The one that spreadsheets use with this sheet's separator. */
  readonly usualMark: DecimalMark;
  readonly ignoredColumns: readonly string[];
  readonly warnings: readonly Text[];
}

export const SEPARATORS = [',', ';', '\t', '|'];
export const HEADING_WITHIN = { rows: 50, characters: 100_000 };

/** Finds the headings, and the rows under them that hold anything. */
export function readTable(text: string): Table {
  const { delimiter, headings, number: headingRow } = findHeadings(text);
  const columnAt = headings.map(columnOf);
  const columns = columnAt.filter((column) => column !== undefined);
  const repeated = columns.find((column, index) => columns.indexOf(column) !== index);
  if (repeated) throw unreadableRow(headingRow, say.repeatedColumn({ column: quoted(repeated) }));
  if (headings.length > LIMITS.listColumns)
    throw unreadableRow(headingRow, say.tooManyColumns({ limit: LIMITS.listColumns }));

  const rows: Row[] = [];
  const unheaded = new Set<number>();
  let number = 0;
  Papa.parse<string[]>(withoutPadding(text, delimiter), {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      if (++number <= headingRow) return;
      if (errors.length > 0) throw unreadableRow(number, say.unclosedQuote());
      const typed = data.map((cell) => cell.trim());
      if (typed.every((cell) => cell === '') || typed.every((cell, index) => cell === headings[index])) return;
      if (rows.length === LIMITS.items) throw unreadableRow(number, say.tooManyItems({ limit: LIMITS.items }));
      const cells: Cells = {};
      for (const [index, cell] of typed.slice(0, headings.length).entries()) {
        const column = columnAt[index];
        if (column) cells[column] = cell;
        else if (cell && !headings[index]) unheaded.add(index);
      }
      rows.push({ number, cells, overflows: typed.slice(headings.length).some(Boolean) });
    },
  });

  const ignoredColumns = headings.filter((heading, index) => heading && !columnAt[index]);
  const unused = COLUMNS.filter((column) => !columns.includes(column));
  const warnings = [
    ...(rows.length === 0 ? [say.noItems()] : []),
    ...ignoredColumns.map((heading) => ignoredMessage(heading, unused)),
    ...[...unheaded].map((index) => say.unheadedColumn({ column: index + 1 })),
  ].map((problem) => say.inRow({ row: headingRow, problem }));
  return { columns, rows, usualMark: delimiter === ';' ? ',' : '.', ignoredColumns, warnings };
}

/** The separator is the one under which some row reads as headings. Counting separators is fooled by titles and prices. */
function findHeadings(text: string): { delimiter: string; headings: string[]; number: number } {
  const candidates = SEPARATORS.flatMap((delimiter) =>
    topRows(text, delimiter).map((cells, index) => {
      const known = new Set(cells.flatMap((cell) => columnOf(cell) ?? []));
      return { delimiter, headings: cells, number: index + 1, known };
    }),
  );
  const likeliest = candidates
    .filter(({ known }) => known.size > 0)
    .sort((a, b) => b.known.size - a.known.size || a.number - b.number);
  const best = likeliest.find(({ known }) => known.has('name') || known.has('id'));
  if (best) return best;
  if (likeliest[0]) throw unreadableRow(likeliest[0].number, noNameMessage(likeliest[0].headings));
  throw text.trim() === '' ? new Unreadable(say.empty()) : unreadableRow(1, say.noHeadings());
}

/** The rows among which the headings must be. */
export function topRows(text: string, delimiter: string): string[][] {
  const top = withoutPadding(text.slice(0, HEADING_WITHIN.characters), delimiter);
  const { data } = Papa.parse<string[]>(top, { delimiter, newline: '\n', preview: HEADING_WITHIN.rows });
  return data.map((cells) => cells.map((cell) => cell.trim()));
}

export function unreadableRow(row: number, problem: Text): Unreadable {
  return new Unreadable(say.inRow({ row, problem }));
}

function noNameMessage(headings: readonly string[]): Text {
  const near = headings.find((heading) => meantBy(heading, ['name']));
  return near ? say.misnamedNameColumn({ heading: quoted(near) }) : say.noNameColumn();
}

/** Spaces before an opening quote, as in `a, "b, c"`, would make the parser take that quote for text. */
export function withoutPadding(text: string, delimiter: string): string {
  return text.replace(new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
}

export function holdsNumbers(column: Column | undefined): boolean {
  return NUMBER_COLUMNS.has(column);
}

export function columnOf(heading: string): Column | undefined {
  const folded = fold(heading);
  return COLUMNS.find((column) => column === folded);
}

function meantBy(heading: string, among: readonly Column[]): string | undefined {
  const words = fold(heading).split(/[^a-z]+/);
  const slip = heading.length > 3 ? suggestionFor(heading, among) : undefined;
  return among.find((column) => words.includes(column)) ?? slip;
}

function ignoredMessage(heading: string, unused: readonly Column[]): Text {
  return withSuggestion(say.ignoredColumn({ heading: quoted(heading) }), meantBy(heading, unused));
}
