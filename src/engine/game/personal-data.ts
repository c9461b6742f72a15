import { and, eq, or, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { JsonObject } from '../../kernel/json.ts';
import type { Db } from '../../platform/db/database.ts';
import type { AccountId } from '../ledger/operation.ts';
import type { Game } from './game.ts';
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
  /** Default: deletes them. It runs in the erasure's transaction, which has locked the account if there is one. */
  erase?(tx: Db, rows: SQL, erased: Erased): Promise<unknown>;
}

/** What a feature does about a player who deletes their data. */
export interface Eraser {
  readonly personalTables?: readonly PersonalTable[];
  /** All stored state is erased unless it is returned here. Keep only what stops an erasure from being a way to cheat. */
  keptState?(player: Player): JsonObject;
  /** Runs after the erasure, to drop whatever is held in memory that could still show the player. */
  forgetCached?(game: Game, guildId: string): void;
}

export function rowsAbout({ table, users }: PersonalTable, { guildId, userId }: AccountId): SQL {
  return and(eq(table.guildId, guildId), or(...users.map((user) => eq(user as SQL, userId)))) as SQL;
}
