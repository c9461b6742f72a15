import type { Text } from '../../messages/text.ts';
import { joined } from '../../messages/text.ts';
import type { CatalogDocument, ItemEntry } from '../format.ts';
import { type Keyed, type Problem, quoted } from '../problem.ts';
import { slugOf } from '../slug.ts';
import { unguarded } from './cells.ts';
import { say } from './messages.ts';
import { type Complain, RowReader } from './row.ts';
import type { Row, Table } from './table.ts';

export interface RowMessage {
  readonly row: number;
  readonly text: Text;
}

export interface Merged {
  /** The catalog's items, updated and added to. They have yet to be validated. */
  readonly items: readonly unknown[];
  readonly errors: readonly RowMessage[];
  readonly warnings: readonly Text[];
  /** Words a problem by its row, if it is in something that the sheet wrote. */
  place(problem: Problem): RowMessage | undefined;
  /** For a problem elsewhere, such as in a box: the rows that are likely to have caused it. */
  blame(problem: Problem): Text | undefined;
}

const MOST_BLAMED = 3;

/** Adds a sheet's rows to `written`, a catalog's items as parsed. `readable` is as much of that catalog as is sound. */
export function mergeSheet(
  table: Table,
  written: readonly unknown[],
  readable: CatalogDocument,
  retired: readonly ItemEntry[] = [],
): Merged {
  const retiredById = new Map(retired.map((item) => [item.id, item]));
  const existing = readable.items ?? [];
  const indexOfId = new Map(existing.map(({ id }, index) => [id, index]));
  const idOfName = new Map(existing.map(({ id, name }) => [name, id]));
  const reader = new RowReader(readable, table.usualMark);
  const items = [...written];
  const errors: RowMessage[] = [];
  const warnings: Text[] = [];
  const rowOfId = new Map<string, number>();
  const origins = new Map<
    unknown,
    { row: number; id: string; name: string; rarityBefore?: string; keys: readonly string[] }
  >();
  let toldOfRarityColumn = false;

  for (const row of table.rows) {
    const { number, cells } = row;
    const complain: Complain = (message, column) => void errors.push(rowMessage(number, column, message));
    const id = idOf(row);
    const fault = rowFault(row, id, rowOfId.get(id));
    if (fault) {
      complain(fault);
      continue;
    }
    rowOfId.set(id, number);
    const index = indexOfId.get(id) ?? items.length;
    const before: ItemEntry | undefined = existing[index] ?? retiredById.get(id);
    const change = reader.read(cells, before, complain);
    if (!before && !table.columns.includes('rarity')) {
      if (!toldOfRarityColumn) complain(say.needsRarityColumn({ id: quoted(id) }));
      toldOfRarityColumn = true;
      change.rarity = readable.rarities[0]?.id;
    }
    const namesake = before || cells.id ? undefined : idOfName.get(cells.name);
    if (namesake !== undefined && cells.name) {
      warnings.push(
        say.inRow({ row: number, problem: say.namesake({ name: quoted(cells.name), id: quoted(namesake) }) }),
      );
    }
    const merged = Object.entries({ ...((written[index] as Keyed | undefined) ?? before ?? { id }), ...change });
    items[index] = Object.fromEntries(merged.filter(([, value]) => value !== undefined));
    const keys = existing[index] ? Object.keys(change) : ['id', 'rarity', ...merged.map(([key]) => key)];
    origins.set(index, { row: number, id, name: cells.name || before?.name || id, rarityBefore: before?.rarity, keys });
  }

  function place({ path: [section, index, key, inner], message }: Problem): RowMessage | undefined {
    const origin = section === 'items' ? origins.get(index) : undefined;
    const column = key as string | undefined;
    const isFromRow = origin && (column === undefined ? origin.keys.length > 0 : origin.keys.includes(column));
    const isOfUse = column === 'use' && (inner === 'role' || inner === 'hours');
    return isFromRow ? rowMessage(origin.row, isOfUse ? inner : column, message) : undefined;
  }
  function blame({ path, items: earners }: Problem): Text | undefined {
    const changing = (...columns: string[]) =>
      [...origins.values()].filter(({ keys }) => columns.some((column) => keys.includes(column)));
    const byId = new Map(changing('price', 'sell', 'craft', 'weight', 'rarity').map((origin) => [origin.id, origin]));
    const blamed = earners
      ? earners.flatMap((id) => byId.get(id) ?? [])
      : changing('rarity', 'weight', 'tags').filter(
          ({ rarityBefore }) => path.at(-2) === 'odds' && rarityBefore === path.at(-1),
        );
    const rows = blamed.slice(0, MOST_BLAMED).map(({ row, name }) => say.rowOf({ row, name: quoted(name) }));
    return rows.length > 0 ? say.lookAt({ rows: joined(rows, ', ') }) : undefined;
  }

  return { items, errors, warnings, place, blame };
}

function idOf({ cells: { id, name = '' } }: Row): string {
  return id ? unguarded(id).toLowerCase().normalize('NFC') : slugOf(name);
}

function rowFault({ cells, overflows }: Row, id: string, earlierRow: number | undefined): Text | undefined {
  if (overflows) return say.overflows();
  if (id === '') return cells.name ? say.nameGivesNoId({ name: quoted(cells.name) }) : say.noName();
  return earlierRow === undefined ? undefined : say.repeatedId({ row: earlierRow, id: quoted(id) });
}

function rowMessage(row: number, column: string | undefined, problem: Text): RowMessage {
  return { row, text: column === undefined ? say.inRow({ row, problem }) : say.inCell({ row, column, problem }) };
}
