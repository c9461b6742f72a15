import type { DecimalMark } from '../../../kernel/decimal.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { fold } from '../../../kernel/names.ts';
import { Unreadable } from '../../problem.ts';
import { HEADING_WITHIN } from '../../sheet/table.ts';
import { say } from '../messages.ts';
import { Notes } from '../notes.ts';
import { type Cell, cellText, type Expected, Rows, type Table } from './table.ts';

type Line = readonly Cell[];

/** One familiar word is weak evidence, as a cell may hold it too. It counts only this near the top. */
const MOST_TITLES = 3;

/** The row with the most familiar headings, or else the first that is about as full as the others. */
export function headingsIn(lines: readonly Line[], { isHeading }: Expected): { index: number; known: number } {
  const filled = lines
    .slice(0, HEADING_WITHIN.rows)
    .map((line, index) => ({ index, cells: line.slice(0, LIMITS.listColumns).map(cellText).filter(Boolean) }))
    .filter(({ cells }) => cells.length > 0)
    .map(({ index, cells }) => ({ index, width: cells.length, known: new Set(cells.filter(isHeading)).size }));
  const usualWidth = filled.map(({ width }) => width).sort((a, b) => a - b)[Math.floor(filled.length / 2)] ?? 0;
  const full = filled.filter(({ width }) => width >= usualWidth * 0.7);
  const familiar = filled
    .filter(({ known }) => known > 1)
    .concat(full.slice(0, usualWidth > 1 ? 1 : MOST_TITLES))
    .sort((a, b) => b.known - a.known || a.index - b.index);
  return familiar[0] ?? { index: 0, known: 0 };
}

/** Turns the lines under a row of headings into a table, one line at a time. */
export class Grid {
  readonly #written: readonly string[];
  readonly #rows: Rows;
  readonly #notes = new Notes();

  constructor(headings: Line, expected: Expected) {
    if (headings.length > LIMITS.listColumns) throw new Unreadable(say.tooManyColumns({ limit: LIMITS.listColumns }));
    this.#written = headings.map(cellText);
    this.#rows = new Rows(expected);
  }

  add(number: number, cells: Line): void {
    const width = this.#written.length;
    if (cells.every((cell) => cell === '') || this.#written.every((heading, at) => heading === cells[at])) return;
    // The end of a list that was copied from a chat.
    if (cells.length === 1 && cells[0] === '```') return;
    const overflows = cells.length > width && cells.slice(width).some((cell) => cell !== '');
    if (overflows) this.#notes.inRow(number, say.overflows());
    this.#rows.add({ number, cells: cells.slice(0, width), ...(overflows && { overflows }) });
  }

  table(usualMark: DecimalMark): Table {
    const taken = new Set<string>();
    const headings = this.#written.map((written, at) => {
      let heading = written.replace(/\s+/g, ' ') || `#${at + 1}`;
      while (taken.has(fold(heading))) heading = `${heading} #${at + 1}`;
      taken.add(fold(heading));
      return heading;
    });
    return { headings, rows: this.#rows.all, usualMark, notes: this.#notes.all() };
  }
}
