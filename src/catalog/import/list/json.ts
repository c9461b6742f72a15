import { LIMITS } from '../../../kernel/limits.ts';
import { rootMessage } from '../../../kernel/operator-error.ts';
import { allOf } from '../../../messages/text.ts';
import { isKeyed, type Keyed, quoted, Unreadable } from '../../problem.ts';
import { say } from '../messages.ts';
import { type Cell, cellText, type Expected, Rows, type Table } from './table.ts';

const DEEPEST = 5;
const OTHERS_CHARACTERS = 200;
const LONG_INTEGER = /[:,[]\s*\d{16,}\s*[,}\]]/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi;

interface Found {
  readonly path: string;
  readonly entries: readonly unknown[];
  /** Where the entries are the values of an object, as in `{ "imp": {…}, "hag": {…} }`. */
  readonly keys?: readonly string[];
}

/** Reads the longest list that has a familiar key, wherever in the file it is. */
export function jsonTable(text: string, expected: Expected): Table {
  const isFamiliar = ({ entries }: Found): boolean => Object.keys(entries.find(isKeyed) ?? {}).some(expected.isHeading);
  const lists = listsIn(parsed(text), [], expected).sort((a, b) => b.entries.length - a.entries.length);
  const list = lists.find(isFamiliar) ?? lists[0];
  if (!list) throw new Unreadable(say.noListInJson());

  const columns = new Map<string, number>();
  const rows = new Rows(expected);
  let hasTooMany = false;
  for (const [index, entry] of list.entries.entries()) {
    const cells: Cell[] = [];
    const put = (heading: string, cell: Cell): void => {
      if (!columns.has(heading) && columns.size < LIMITS.listColumns) columns.set(heading, columns.size);
      const at = columns.get(heading);
      if (at === undefined) hasTooMany = true;
      else cells[at] ??= cell;
    };
    flatten(isKeyed(entry) ? entry : { [list.keys ? 'value' : 'name']: entry }, '', 0, put);
    if (list.keys) put('key', list.keys[index] as string);
    rows.add({ number: index + 1, cells });
  }
  const others = lists.filter((each) => each !== list && isFamiliar(each)).map(({ path }) => quoted(path));
  const notes = [
    ...(others.length > 0
      ? [say.otherLists({ read: quoted(list.path), others: allOf(others, OTHERS_CHARACTERS) })]
      : []),
    ...(hasTooMany ? [say.columnsLeftOut({ limit: LIMITS.listColumns })] : []),
  ];
  return { headings: [...columns.keys()], rows: rows.all, usualMark: '.', notes };
}

function parsed(text: string): unknown {
  // A value takes far more room in memory than in the file, so they are counted first.
  const starts = /[[{]|,(?! [^\s"\d[{])/g;
  for (let count = 0; starts.test(text); count++) {
    if (count > LIMITS.listCells) throw new Unreadable(say.tooManyCells({ limit: LIMITS.listCells }));
  }
  try {
    if (!LONG_INTEGER.test(text)) return JSON.parse(text);
    // As a number, a long id would lose its last digits. Only valid JSON can be split into tokens so simply.
    JSON.parse(text);
    return JSON.parse(text.replace(STRING_OR_NUMBER, (token) => (/^\d{16,}$/.test(token) ? `"${token}"` : token)));
  } catch (error) {
    throw new Unreadable(say.notJson({ reason: quoted(rootMessage(error)) }));
  }
}

function listsIn(value: unknown, path: readonly string[], expected: Expected): Found[] {
  const found = { path: path.join('.') };
  if (Array.isArray(value)) {
    const isOfNames = path.length === 0 && typeof value[0] === 'string';
    return isOfNames || value.some(isKeyed) ? [{ ...found, entries: value }] : [];
  }
  if (!isKeyed(value) || path.length === DEEPEST) return [];
  const [keys, entries] = [Object.keys(value), Object.values(value)];
  const isEntry = (entry: unknown): boolean =>
    isKeyed(entry) && Object.keys(entry).some((key) => typeof entry[key] !== 'object' && expected.isHeading(key));
  const isMap = entries.length > 1 && entries.every(isKeyed) && entries.slice(0, 2).every(isEntry);
  const hasKeys = (each: unknown): boolean => isKeyed(each) && Object.keys(each).some((key) => expected.isKey?.(key));
  if (isMap || (hasKeys(value) && !entries.some(hasKeys))) return [{ ...found, entries, keys }];
  return keys.flatMap((key) => listsIn(value[key], [...path, key], expected));
}

/** Of a list of objects, such as a card's printings, the first stands for all. */
function flatten(entry: Keyed, prefix: string, depth: number, put: (heading: string, cell: Cell) => void): void {
  for (const [key, value] of Object.entries(entry)) {
    const heading = prefix + (key.trim() || '#');
    const inner = Array.isArray(value) ? value[0] : value;
    if (isKeyed(inner)) {
      if (depth < DEEPEST) flatten(inner, `${heading}.`, depth + 1, put);
    } else {
      const cell = Array.isArray(value) ? listed(value) : cellOf(value);
      if (cell !== '') put(heading, cell);
    }
  }
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return value;
  return typeof value === 'object' ? '' : String(value).trim();
}

/** Sentences go on lines of their own. */
function listed(values: readonly unknown[]): string {
  const parts = values.map((value) => cellText(cellOf(value))).filter(Boolean);
  return parts.join(parts.some((part) => /[.!?。]$/.test(part)) ? '\n' : ', ');
}
