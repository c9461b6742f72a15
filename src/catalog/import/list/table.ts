import type { DecimalMark } from '../../../kernel/decimal.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import type { Text } from '../../../messages/text.ts';
import { Unreadable } from '../../problem.ts';
import type { Cell } from '../../sheet/workbook.ts';
import { say } from '../messages.ts';

export { type Cell, cellText } from '../../sheet/workbook.ts';

export interface Row {
  /** As a spreadsheet counts: from 1, title and empty rows included. In JSON, the entry's place in its list. */
  readonly number: number;
  /** In the order of the headings. Any may be missing. */
  readonly cells: readonly (Cell | undefined)[];
  /** It had cells beyond the last heading, so the others may be in the wrong columns. */
  readonly overflows?: true;
}

/** What a list holds, whatever kind of file it came in. */
export interface Table {
  /** None is empty, and no two are the same. */
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  /** The one that spreadsheets use with this file's separator. */
  readonly usualMark: DecimalMark;
  readonly notes: readonly Text[];
}

/** What sort of list is expected. */
export interface Expected {
  /** Tells the row of headings from titles above it. */
  isHeading(text: string): boolean;
  /** Tells a JSON object that has an entry under each key, such as a user's id, whatever the entries hold. */
  isKey?(text: string): boolean;
  readonly mostRows: number;
}

/** Gathers rows, and refuses as soon as there are too many. */
export class Rows {
  readonly all: Row[] = [];
  readonly #most: number;
  #cells = 0;

  constructor({ mostRows }: Expected) {
    this.#most = mostRows;
  }

  add(row: Row): void {
    this.#cells += row.cells.length;
    if (this.all.push(row) > this.#most) throw new Unreadable(say.tooManyRows({ limit: this.#most }));
    if (this.#cells > LIMITS.listCells) throw new Unreadable(say.tooManyCells({ limit: LIMITS.listCells }));
  }
}
