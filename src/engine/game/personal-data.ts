import { and, eq, or, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/db/database.ts';
import type { AccountId } from '../ledger/operation.ts';
import type { Player } from './player.ts';

/** Stands for an erased player in a record that belongs to the server. */
export const ERASED_USER = '0';

/** `version` is 0 for someone who is named in a record but has never played. */
export type Erased = AccountId & Pick<Player, 'version'>;

/** A table that names users. Declaring it is what puts its rows in a player's export and erasure. */
export interface PersonalTable {
  readonly table: PgTable & { readonly guildId: PgColumn };
  /** A row is about each user in these: columns, or expressions for an id inside JSON. */
  readonly users: readonly (PgColumn | SQL)[];
  /** Columns that are not the player's data, and so are not exported. */
  readonly unexported?: readonly PgColumn[];
  /** More keys for each exported row. */
  readonly derived?: Readonly<Record<string, SQL>>;
  /** Default: deletes them. It runs in the erasure's transaction, which has locked the account if there is one. */
  erase?(tx: Db, rows: SQL, erased: Erased): Promise<unknown>;
}

export function rowsAbout({ table, users }: PersonalTable, { guildId, userId }: AccountId): SQL {
  return and(eq(table.guildId, guildId), or(...users.map((user) => eq(user as SQL, userId)))) as SQL;
}
