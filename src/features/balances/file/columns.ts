import { type Cell, cellText, type Table } from '../../../catalog/import/list/table.ts';
import { quoted, Unreadable } from '../../../catalog/problem.ts';
import { fold } from '../../../kernel/names.ts';
import type { Text } from '../../../messages/text.ts';
import { allOf } from '../../../messages/text.ts';
import { sayOfFile as say } from '../messages.ts';
import { isRoundedId, isUserId, type Money } from './cells.ts';

/** By their places among the headings. The amounts are added up. */
export interface Columns {
  readonly id: number;
  readonly amounts: readonly number[];
}

/** The likeliest first. */
const ID_HEADINGS = [/^(discord)?(user|member|player)id$|^discordid$/, /^(u?id|key|user|member|player)$/];
const OTHER_IDS = /guild|server|channel|role/;
const [TOTAL, CASH, BANK] = [/^total$/, /^(cash|wallet)$/, /^bank$/];
const AMOUNT = /^(total|cash|wallet|bank|amount|balance|bal|money|coins|credits|points|value)$/;
/** These may hold numbers too. */
const NO_AMOUNT =
  /^(rank|position|place|no|index|level|xp|(user|display|nick)?name|tag|discriminator|id|user|member|.*date|.*time(stamp)?|(created|updated|joined)(at)?)$/;
/** The row's number, or a column that had no heading. */
const COUNTER = /^#\d*$/;
const ROWS_LOOKED_AT = 200;
const HEADINGS_CHARACTERS = 300;

/** `User ID`, `user_id` and `user.id` are one word. The number that tells repeated headings apart is left out. */
function wordOf(heading: string): string {
  return fold(heading).replace(/#\d+$|[^\p{L}\d]/gu, '');
}

/** Of a nested value, such as `balance.cash`, the last part counts too. */
function fits(heading: string, pattern: RegExp): boolean {
  return pattern.test(wordOf(heading)) || pattern.test(wordOf(heading.slice(heading.lastIndexOf('.') + 1) || heading));
}

export function isBalanceHeading(text: string): boolean {
  return [...ID_HEADINGS, AMOUNT].some((pattern) => fits(text, pattern));
}

function looksLikeId(cell: Cell): boolean {
  return isUserId(cellText(cell)) || isRoundedId(cell);
}

function columnsWith({ headings, rows }: Table, test: (cell: Cell) => boolean): number[] {
  const top = rows.slice(0, ROWS_LOOKED_AT);
  return [...headings.keys()].filter((at) => top.some(({ cells }) => test(cells[at] ?? '')));
}

function headed({ headings }: Table, pattern: RegExp, among: readonly number[] = [...headings.keys()]): number[] {
  return among.filter((at) => fits(headings[at] as string, pattern));
}

function namesOf({ headings }: Table, columns: readonly number[]): Text {
  return allOf(
    columns.map((at) => quoted(headings[at] as string)),
    HEADINGS_CHARACTERS,
  );
}

export function hasUserIds(table: Table): boolean {
  return idColumnsOf(table).length > 0;
}

function idColumnsOf(table: Table): number[] {
  const others = headed(table, OTHER_IDS);
  const withIds = columnsWith(table, looksLikeId).filter((at) => !others.includes(at));
  const choices = [...ID_HEADINGS.map((pattern) => headed(table, pattern, withIds)), withIds];
  // With no id in sight, the heading still tells where each row's error is.
  return [...choices, ...ID_HEADINGS.map((pattern) => headed(table, pattern))].find(({ length }) => length > 0) ?? [];
}

/** Throws `Unreadable` rather than guess. */
export function columnsOf(table: Table, currency: Money): Columns {
  if (table.headings.some(looksLikeId)) throw new Unreadable(say.noHeadings());
  const ids = idColumnsOf(table);
  const [id] = ids;
  if (id === undefined) throw new Unreadable(say.noIdColumn());
  if (ids.length > 1) throw new Unreadable(say.severalIdColumns({ headings: namesOf(table, ids) }));
  return { id, amounts: amountColumnsOf(table, id, currency) };
}

function amountColumnsOf(table: Table, id: number, currency: Money): number[] {
  const one = (columns: number[]): number[] => {
    if (columns.length > 1) throw new Unreadable(say.severalAmountColumns({ headings: namesOf(table, columns) }));
    return columns;
  };
  const total = one(headed(table, TOTAL));
  if (total.length > 0) return total;
  const parts = [...one(headed(table, CASH)), ...one(headed(table, BANK))];
  if (parts.length === 2) return parts;

  const counters = table.headings.flatMap((heading, at) => (COUNTER.test(heading) ? at : []));
  const notAmounts = [id, ...counters, ...columnsWith(table, looksLikeId), ...headed(table, NO_AMOUNT)];
  const withNumbers = columnsWith(
    table,
    (cell) => /^\P{L}*\d\P{L}*$/u.test(cellText(cell)) && !/\d[-/:]\d/.test(cellText(cell)),
  );
  const likely = [...new Set([...headed(table, AMOUNT), ...withNumbers.filter((at) => !notAmounts.includes(at))])];
  const ownWords = [currency.id, currency.name].map(wordOf);
  const own = [...table.headings.keys()].filter((at) => ownWords.includes(wordOf(table.headings[at] as string)));
  // Beside a bank, a column under the currency's name may be only the part that is in hand.
  const found = one(own.length > 0 && headed(table, BANK).length === 0 ? own : likely);
  if (found.length === 0) throw new Unreadable(say.noAmountColumn());
  return found;
}
