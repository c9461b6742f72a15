import { doubtOf, KEYS, type Key, wordsOf } from './headings.ts';
import { cellText, type Table } from './list/table.ts';
import { rankOf } from './rarity-words.ts';

/** The heading of the column that gives each key. */
export type Columns = Partial<Record<Key, string>>;
/** The owner's own choices. `null` is no column, and a key left out is picked. */
export type ChosenColumns = Partial<Record<Key, string | null>>;

export const PICTURE_FILE: RegExp = /\.(png|jpe?g|webp|gif)$/i;
const ADDRESS = /^https?:\/\//i;
const SAMPLED_ROWS = 2_000;

/** A sample of one column. */
class Contents {
  readonly heading: string;
  readonly values: readonly string[];
  readonly distinct: number;
  /** The share of rows that have a value. */
  readonly filled: number;

  constructor({ headings, rows }: Table, at: number) {
    const count = Math.min(rows.length, SAMPLED_ROWS);
    const cells = Array.from(
      { length: count },
      (_, index) => rows[Math.floor((index * rows.length) / count)]?.cells[at],
    );
    this.heading = headings[at] as string;
    this.values = cells.map((cell) => cellText(cell).slice(0, 500)).filter(Boolean);
    this.distinct = new Set(this.values).size;
    this.filled = this.values.length / count;
  }

  share(test: (value: string) => boolean): number {
    return this.values.filter(test).length / this.values.length;
  }
}

const isWords = (value: string): boolean => /\p{L}/u.test(value) && !ADDRESS.test(value);
const isLabel = (value: string): boolean =>
  value.length <= 80 && !ADDRESS.test(value) && !/^(true|false)$/i.test(value);
const isPicture = (value: string): boolean => PICTURE_FILE.test(value.replace(/[?#].*/s, ''));
const isCode = (value: string): boolean => /^[\da-f-]{24,}$/i.test(value) || /^\S*\d\S*$/.test(value);

/** Whether a column's contents bear out its heading. The plainest headings are taken at their word. */
const FITS: Record<Key, (column: Contents, doubt: number) => boolean> = {
  name: (column, doubt) => doubt < 1 || column.share(isWords) >= 0.5,
  rarity: (column, doubt) => doubt < 1 || (column.distinct <= 40 && column.share(isLabel) >= 0.5),
  id: ({ distinct, values, filled }, doubt) =>
    doubt < 1 ? distinct >= values.length / 2 : filled >= 0.5 && distinct === values.length,
  set: (column) => column.share(isLabel) >= 0.5,
  subtitle: (column, doubt) => doubt < 1 || column.share((value) => isLabel(value) && isWords(value)) >= 0.8,
  description: (column, doubt) => doubt < 1 || column.share(isWords) >= 0.5,
  image: (column, doubt) => doubt < 1 || column.share((value) => ADDRESS.test(value) || isPicture(value)) >= 0.5,
  // In most games a small whole `cost` is mana or energy.
  price: (column, doubt) =>
    column.share((value) => /\d/.test(value) && (doubt < 2 || !/^[12]?\d$|[{}]/.test(value))) > (doubt < 2 ? 0 : 0.2),
};

/** What gives a column away when its heading says nothing. */
const LOOKS_LIKE: Partial<Record<Key, (column: Contents) => boolean>> = {
  rarity: (column) => column.distinct > 1 && column.distinct <= 40 && column.share(isRarityWord) >= 0.7,
  image: (column) => column.share(isPicture) >= 0.5,
};

function isRarityWord(value: string): boolean {
  return /^[★☆⭐\uFE0F]+$/v.test(value) || (value.length > 1 && value.length < 30 && rankOf(value) !== undefined);
}

/** Picks a column for each key that the owner has not chosen one for. No column is picked twice. */
export function pickColumns(table: Table, chosen: ChosenColumns = {}): Columns {
  const taken = new Set(Object.values(chosen));
  const all = table.headings.map((_, at) => new Contents(table, at));
  const free = new Set(all.filter(({ heading, values }) => values.length > 0 && !taken.has(heading)));
  const picked = { ...chosen };
  const pick = (key: Key, find: (among: Contents[]) => Contents | undefined): void => {
    const column = picked[key] === undefined ? find([...free]) : undefined;
    if (!column) return;
    picked[key] = column.heading;
    free.delete(column);
  };
  for (const key of KEYS) pick(key, (among) => byHeading(key, among));
  for (const key of KEYS) pick(key, (among) => among.find((column) => LOOKS_LIKE[key]?.(column)));
  pick('name', likelyName);
  return Object.fromEntries(KEYS.flatMap((key) => (picked[key] ? [[key, picked[key]]] : [])));
}

/** A column that is mostly empty gives way to a fuller one with a less sure heading. */
function byHeading(key: Key, columns: readonly Contents[]): Contents | undefined {
  const fitting = columns.flatMap((column) => {
    const doubt = doubtOf(column.heading, key);
    return doubt !== undefined && FITS[key](column, doubt) ? { column, cost: doubt + (1 - column.filled) * 2 } : [];
  });
  return fitting.sort((a, b) => a.cost - b.cost)[0]?.column;
}

/** The one column of short, varied words. Of several, the one whose heading ends in `name`, as `Fish Name` does. */
function likelyName(columns: readonly Contents[]): Contents | undefined {
  const varied = columns.filter(
    (column) => column.filled >= 0.8 && column.distinct >= column.values.length * 0.7 && column.share(isWords) >= 0.8,
  );
  const called = varied.find(({ heading }) => /\b(name|title|nom|nombre|nome)\b|name$/.test(wordsOf(heading)));
  const short = varied.filter(
    (column) => column.share((value) => isLabel(value) && !isCode(value) && !/[.!?]$/.test(value)) >= 0.8,
  );
  return called ?? (short.length === 1 ? short[0] : undefined);
}
