import { readTables } from '../../../catalog/import/list/read.ts';
import { cellText, type Expected, type Row, type Table } from '../../../catalog/import/list/table.ts';
import { Notes } from '../../../catalog/import/notes.ts';
import { quoted, Unreadable } from '../../../catalog/problem.ts';
import { say as sayOfSheet } from '../../../catalog/sheet/messages.ts';
import { CellFault } from '../../../catalog/sheet/numbers.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import type { Text } from '../../../messages/text.ts';
import { sayOfFile as say } from '../messages.ts';
import { isUserId, type Money, readAmount, readUserId } from './cells.ts';
import { type Columns, columnsOf, hasUserIds, isBalanceHeading } from './columns.ts';

export type { Money };

/** In smallest units. */
export type Balance = readonly [userId: string, amount: number];

export interface Balances {
  /** In the file's order. */
  readonly rows: readonly Balance[];
  /** The headings that were read. */
  readonly columns: { readonly id: string; readonly amounts: readonly string[] };
  readonly notes: readonly Text[];
}

/** The first errors, and how many there are in all. */
export interface Unread {
  readonly errors: readonly Text[];
  readonly count: number;
}

const BALANCES: Expected = { isHeading: isBalanceHeading, isKey: isUserId, mostRows: LIMITS.balanceRows };
const MOST_ERRORS = 500;

/** Reads CSV, TSV, JSON or XLSX: every row, or none. */
export async function readBalances(bytes: Uint8Array, fileName: string, currency: Money): Promise<Balances | Unread> {
  try {
    const tables = await readTables(bytes, fileName, BALANCES);
    const [table = tables[0], ...others] = tables.filter(hasUserIds);
    const notes = others.length > 0 ? [say.otherWorksheets({ count: others.length })] : [];
    return balancesIn({ ...table, notes: [...notes, ...table.notes] }, currency);
  } catch (error) {
    if (error instanceof Unreadable) return { errors: [error.reason], count: 1 };
    throw error;
  }
}

function balancesIn(table: Table, currency: Money): Balances | Unread {
  const columns = columnsOf(table, currency);
  const rows: Balance[] = [];
  const errors: Text[] = [];
  const notes = new Notes();
  const rowOfId = new Map<string, number>();
  let count = 0;
  for (const row of table.rows) {
    const complain = (problem: Text): void => {
      if (++count <= MOST_ERRORS) errors.push(sayOfSheet.inRow({ row: row.number, problem }));
    };
    const userId = readUserId(row.cells[columns.id]);
    if (userId instanceof CellFault) {
      complain(userId.message);
      continue;
    }
    const earlier = rowOfId.get(userId);
    if (earlier === undefined) rowOfId.set(userId, row.number);
    else complain(say.repeatedId({ row: earlier, id: userId }));
    const amount = amountIn(row, columns, table, currency);
    if (amount instanceof CellFault) complain(amount.message);
    else {
      if (amount < 0) notes.inRow(row.number, say.negative());
      rows.push([userId, Math.max(0, amount)]);
    }
  }
  // Rounding makes ids repeat, so it is told first.
  const [first] = rowOfId;
  if (first && table.rows.length > 1 && [...rowOfId.keys()].every(mayBeRounded)) {
    const [id, row] = first;
    return { errors: [sayOfSheet.inRow({ row, problem: say.allRounded({ id }) }), ...errors], count: count + 1 };
  }
  if (count > 0) return { errors, count };
  const headingAt = (at: number): string => table.headings[at] as string;
  return {
    rows,
    columns: { id: headingAt(columns.id), amounts: columns.amounts.map(headingAt) },
    notes: [...table.notes, ...notes.all()],
  };
}

/** A rounded id that is written out in full ends in zeros. So does about one true id in fifty, but not a list of them. */
function mayBeRounded(id: string): boolean {
  return id.endsWith('0') && String(Number(id)) === id;
}

/** A debt in one column is paid from the other. */
function amountIn(
  { cells, overflows }: Row,
  { amounts }: Columns,
  { usualMark }: Table,
  currency: Money,
): number | CellFault {
  if (overflows) return new CellFault(sayOfSheet.overflows());
  const filled = amounts.map((at) => cells[at] ?? '').filter((cell) => cell !== '');
  if (filled.length === 0) return new CellFault(say.noAmount());
  let sum = 0;
  for (const cell of filled) {
    const amount = readAmount(cell, currency, usualMark);
    if (amount instanceof CellFault) return amount;
    sum += amount;
  }
  return sum > LIMITS.holding ? new CellFault(say.tooLarge({ typed: quoted(filled.map(cellText).join(' + ')) })) : sum;
}
