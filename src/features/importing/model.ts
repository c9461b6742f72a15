import type { ChosenColumns, Columns } from '../../catalog/import/columns.ts';
import type { Text } from '../../messages/text.ts';
import type { Picture } from '../reseed/api.ts';

/** An upload once it has been read. Its pictures are in the server's art. */
export interface Material {
  readonly name: string;
  /** The list's table, as compressed JSON. */
  readonly table: Uint8Array | null;
  readonly pictures: readonly Picture[];
  readonly notes: readonly Text[];
}

/** What the owner has decided. The rest is picked for them. */
export interface Choices {
  readonly replaces: boolean;
  readonly columns?: ChosenColumns | undefined;
  /** Ids, commonest first. */
  readonly rarityOrder?: readonly string[];
}

/** How the material was read, and so what the owner can change. */
export interface Layout {
  readonly headings: readonly { readonly text: string; readonly example: string }[];
  readonly columns: Columns;
  /** Commonest first. */
  readonly newRarities: readonly { readonly id: string; readonly name: string }[];
}
