import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Identity } from '../../catalog/identities.ts';
import { cut, oneLine } from '../../catalog/import/entries.ts';
import { importCollection } from '../../catalog/import/import.ts';
import { readList } from '../../catalog/import/list/read.ts';
import { cellText, type Table } from '../../catalog/import/list/table.ts';
import { Unreadable } from '../../catalog/problem.ts';
import type { Text } from '../../messages/text.ts';
import type { NamedFile, Picture } from '../reseed/api.ts';
import type { Choices, Layout } from './model.ts';

// The jobs that `preview.ts` runs on another thread.

export interface Job {
  readonly table: Uint8Array | null;
  readonly pictures: readonly Picture[];
  readonly choices: Choices;
  /** JSON. */
  readonly base: string | undefined;
  readonly identities: readonly Identity[];
}

export type Made = { readonly layout: Layout } & (
  | { readonly catalog: string; readonly notes: readonly Text[] }
  | { readonly errors: readonly Text[]; readonly needsName: boolean }
);

const EXAMPLE_CHARACTERS = 60;

export async function packList({ name, bytes }: NamedFile): Promise<{ table: Uint8Array } | { error: Text }> {
  try {
    return { table: new Uint8Array(deflateRawSync(JSON.stringify(await readList(bytes, name)), { level: 1 })) };
  } catch (error) {
    if (error instanceof Unreadable) return { error: error.reason };
    throw error;
  }
}

export function makeCatalog({ table: packed, pictures, choices, base, identities }: Job): Made {
  const table = packed ? unpacked(packed) : undefined;
  const { columns, rarityOrder } = choices;
  const result = importCollection({
    table,
    pictures,
    base: base && JSON.parse(base),
    columns,
    rarityOrder,
    identities,
  });
  const headings = result.headings.map((text, at) => ({ text, example: exampleIn(table, at) }));
  const layout = { headings, columns: result.columns, newRarities: [] };
  if ('errors' in result) return { layout, errors: result.errors, needsName: result.needsName };
  const newRarities = result.newRarities.map(({ id, name = id }) => ({ id, name }));
  return { layout: { ...layout, newRarities }, catalog: JSON.stringify(result.document), notes: result.notes };
}

/** JSON writes a missing cell as null. */
function unpacked(packed: Uint8Array): Table {
  const table: Table = JSON.parse(inflateRawSync(packed).toString());
  return {
    ...table,
    rows: table.rows.map(({ number, cells }) => ({ number, cells: cells.map((cell) => cell ?? undefined) })),
  };
}

function exampleIn(table: Table | undefined, at: number): string {
  const row = table?.rows.find(({ cells }) => cellText(cells[at]) !== '');
  return cut(oneLine(cellText(row?.cells[at])), EXAMPLE_CHARACTERS);
}
