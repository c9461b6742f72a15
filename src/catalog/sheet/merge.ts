import type { CatalogDocument, ItemEntry } from '../format.ts';
import { type Keyed, type Problem, quoted } from '../problem.ts';
import { slugOf } from '../slug.ts';
import { unguarded } from './cells.ts';
import { RowReader } from './row.ts';
import type { Row, Table } from './table.ts';

export interface RowMessage {
  readonly row: number;
  readonly text: string;
}

export interface Merged {
  /** The catalog's items, updated and added to. They have yet to be validated. */
  readonly items: readonly unknown[];
  readonly errors: readonly RowMessage[];
  readonly warnings: readonly string[];
  /** Words a problem by its row, if it is in something that the sheet wrote. */
  place(problem: Problem): RowMessage | undefined;
}

/** Adds a sheet's rows to `written`, a catalog's items as parsed. `readable` is as much of that catalog as is sound. */
export function mergeSheet(table: Table, written: readonly unknown[], readable: CatalogDocument): Merged {
  const existing = readable.items ?? [];
  const indexOfId = new Map(existing.map(({ id }, index) => [id, index]));
  const idOfName = new Map(existing.map(({ id, name }) => [name, id]));
  const reader = new RowReader(readable, table.usualMark);
  const items = [...written];
  const errors: RowMessage[] = [];
  const warnings: string[] = [];
  const rowOfId = new Map<string, number>();
  const origins = new Map<unknown, { row: number; keys: readonly string[] }>();
  let toldOfRarityColumn = false;

  for (const row of table.rows) {
    const { number, cells } = row;
    const complain = (column: string | undefined, message: string): void =>
      void errors.push(rowMessage(number, column, message));
    const id = idOf(row);
    const fault = rowFault(row, id, rowOfId.get(id));
    if (fault) {
      complain(undefined, fault);
      continue;
    }
    rowOfId.set(id, number);
    const index = indexOfId.get(id) ?? items.length;
    const before: ItemEntry | undefined = existing[index];
    const change = reader.read(cells, before, complain);
    if (!before && !table.columns.includes('rarity')) {
      if (!toldOfRarityColumn) complain(undefined, `${quoted(id)} is a new item, so the sheet needs a 'rarity' column`);
      toldOfRarityColumn = true;
      change.rarity = readable.rarities[0]?.id;
    }
    const namesake = before || cells.id ? undefined : idOfName.get(cells.name);
    if (namesake !== undefined && cells.name) {
      warnings.push(
        `row ${number}: adds a second ${quoted(cells.name)}; to update the first, put '${namesake}' in an 'id' column`,
      );
    }
    const merged = Object.entries({ ...(before ? (written[index] as Keyed) : { id }), ...change });
    items[index] = Object.fromEntries(merged.filter(([, value]) => value !== undefined));
    origins.set(index, { row: number, keys: [...Object.keys(change), ...(before ? [] : ['id', 'rarity'])] });
  }

  function place({ path: [section, index, key], message }: Problem): RowMessage | undefined {
    const origin = section === 'items' ? origins.get(index) : undefined;
    const column = key as string | undefined;
    const isFromRow = origin && (column === undefined ? origin.keys.length > 0 : origin.keys.includes(column));
    return isFromRow ? rowMessage(origin.row, column, message) : undefined;
  }
  return { items, errors, warnings, place };
}

function idOf({ cells: { id, name = '' } }: Row): string {
  return id ? unguarded(id).toLowerCase().normalize('NFC') : slugOf(name);
}

function rowFault({ cells, overflows }: Row, id: string, earlierRow: number | undefined): string | undefined {
  if (overflows) return 'has more cells than there are headings; put quotes around a cell that holds the separator';
  if (id === '' && cells.name) return `the name ${quoted(cells.name)} gives no id; put one in an 'id' column`;
  if (id === '') return 'has no name; give it one, or delete the row';
  if (earlierRow === undefined) return undefined;
  return `has the same id as row ${earlierRow}, ${quoted(id)}; remove one, or give each its own in an 'id' column`;
}

function rowMessage(row: number, column: string | undefined, message: string): RowMessage {
  const needsColumn = column !== undefined && !message.startsWith(`${column} `);
  return { row, text: `row ${row}${needsColumn ? `, column ${column}` : ''}: ${message}` };
}
