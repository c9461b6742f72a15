import Papa from 'papaparse';
import { LIMITS } from '../../kernel/limits.ts';
import { fold } from '../../kernel/names.ts';
import { quoted, suggestionFor, Unreadable } from '../problem.ts';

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
] as const;

export type Column = (typeof COLUMNS)[number];
export type Cells = Partial<Record<Column, string>>;
export type DecimalMark = '.' | ',';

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
  readonly warnings: readonly string[];
}

const SEPARATORS = [',', ';', '\t', '|'];
const HEADING_WITHIN = { rows: 50, characters: 100_000 };
const MOST_COLUMNS = 1_000;

/** Finds the headings, and the rows under them that hold anything. */
export function readTable(text: string): Table {
  const { delimiter, headings, number: headingRow } = findHeadings(text);
  const columnAt = headings.map(columnOf);
  const columns = columnAt.filter((column) => column !== undefined);
  const repeated = columns.find((column, index) => columns.indexOf(column) !== index);
  if (repeated) throw new Unreadable(`row ${headingRow}: there are two '${repeated}' columns; remove or rename one`);
  if (headings.length > MOST_COLUMNS) throw new Unreadable(`row ${headingRow}: is past the limit of 1,000 columns`);

  const rows: Row[] = [];
  const unheaded = new Set<number>();
  let number = 0;
  Papa.parse<string[]>(withoutPadding(text, delimiter), {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      if (++number <= headingRow) return;
      if (errors.length > 0) {
        throw new Unreadable(`row ${number}: a quote (") is not closed; inside a quoted cell, write a quote as ""`);
      }
      const typed = data.map((cell) => cell.trim());
      if (typed.every((cell) => cell === '') || typed.every((cell, index) => cell === headings[index])) return;
      if (rows.length === LIMITS.items) throw new Unreadable(`row ${number}: is past the limit of 50,000 items`);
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
    ...(rows.length === 0 ? ['there are no items under the headings'] : []),
    ...ignoredColumns.map((heading) => ignoredMessage(heading, unused)),
    ...[...unheaded].map((index) => `column ${index + 1} has no heading, and is ignored`),
  ].map((message) => `row ${headingRow}: ${message}`);
  return { columns, rows, usualMark: delimiter === ';' ? ',' : '.', ignoredColumns, warnings };
}

/** The separator is the one under which some row reads as headings. Counting separators is fooled by titles and prices. */
function findHeadings(text: string): { delimiter: string; headings: string[]; number: number } {
  const top = text.slice(0, HEADING_WITHIN.characters);
  const candidates = SEPARATORS.flatMap((delimiter) =>
    Papa.parse<string[]>(withoutPadding(top, delimiter), {
      delimiter,
      newline: '\n',
      preview: HEADING_WITHIN.rows,
    }).data.map((cells, index) => {
      const known = new Set(cells.flatMap((cell) => columnOf(cell) ?? []));
      return { delimiter, headings: cells.map((cell) => cell.trim()), number: index + 1, known };
    }),
  );
  const likeliest = candidates
    .filter(({ known }) => known.size > 0)
    .sort((a, b) => b.known.size - a.known.size || a.number - b.number);
  const best = likeliest.find(({ known }) => known.has('name') || known.has('id'));
  if (best) return best;
  if (likeliest[0]) throw new Unreadable(noNameMessage(likeliest[0]));
  if (text.trim() === '') throw new Unreadable('the sheet is empty');
  throw new Unreadable(
    "row 1: the sheet has no headings; its first row must name the columns, such as 'name,rarity,price'",
  );
}

function noNameMessage({ headings, number }: { headings: readonly string[]; number: number }): string {
  const near = headings.find((heading) => meantBy(heading, ['name']));
  const remedy = near ? `rename the column ${quoted(near)}` : "give that heading to the column of the items' names";
  return `row ${number}: there is no 'name' column; ${remedy}`;
}

/** Spaces before an opening quote, as in `a, "b, c"`, would make the parser take that quote for text. */
function withoutPadding(text: string, delimiter: string): string {
  return text.replace(new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
}

function columnOf(heading: string): Column | undefined {
  const folded = fold(heading);
  return COLUMNS.find((column) => column === folded);
}

function meantBy(heading: string, among: readonly Column[]): string | undefined {
  const words = fold(heading).split(/[^a-z]+/);
  const slip = heading.length > 3 ? suggestionFor(heading, among) : undefined;
  return among.find((column) => words.includes(column)) ?? slip;
}

function ignoredMessage(heading: string, unused: readonly Column[]): string {
  const meant = meantBy(heading, unused);
  return `column ${quoted(heading)} is ignored${meant ? `; did you mean '${meant}'?` : ''}`;
}
