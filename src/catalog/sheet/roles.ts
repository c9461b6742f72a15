import { quoted } from '../problem.ts';
import { say } from './messages.ts';
import { CellFault } from './numbers.ts';

const ROLE = /^(?:'?(\d{17,20})|<@&(\d{17,20})>)$/;
const WITH_EXPONENT = /^\d([.,]\d+)?e\+?\d+$/i;
/** A spreadsheet keeps 15 digits of a number, and shows zeros for the rest. */
const ZEROED = /^\d{15}0{2,5}$/;

/** A role's id, or a mention of it. An id that does end in zeros is told from a rounded one by its apostrophe. */
export function readRole(cell: string): string | CellFault {
  const typed = quoted(cell);
  if (WITH_EXPONENT.test(cell) || ZEROED.test(cell)) return new CellFault(say.roundedRole({ typed }));
  const [, id, mentioned] = ROLE.exec(cell) ?? [];
  return id ?? mentioned ?? new CellFault(say.notARole({ typed }));
}

/** A workbook says which cells are numbers, and none of those can hold all of an id. */
export function roleCell(cell: string | number): string {
  if (typeof cell === 'number') return cell < 1e15 ? String(cell) : cell.toExponential(5);
  return ZEROED.test(cell) ? `'${cell}` : cell;
}
