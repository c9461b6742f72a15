import { type Column, type SQL, sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { customType } from 'drizzle-orm/pg-core';

/**
 * Either driver, or a transaction on either. The drivers differ in what a raw `execute()` returns, so read
 * through `select()`. Inside a transaction use only its own handle: the outer one would hang PGlite.
 */
export type Db = PgDatabase<PgQueryResultHKT>;

/** A step of someone else's transaction. */
export type Write = (tx: Db) => Promise<unknown>;

export interface Database {
  readonly db: Db;
  /** Resolves if the embedded database stops for good. `close` then rejects with the reason. */
  readonly lost?: Promise<void>;
  /** From here on, the embedded database is stopped if it answers nothing for this long. */
  watch?(seconds: number): void;
  close(): Promise<void>;
}

export interface PostgresLocation {
  readonly url: string;
  /** For each query, waiting and running together. Default: no limit. */
  readonly timeoutSeconds?: number;
}

export interface EmbeddedLocation {
  readonly directory: string;
  /** How long it may answer nothing before it counts as stuck. Default: no limit. */
  readonly timeoutSeconds?: number;
}

export type DatabaseLocation = PostgresLocation | EmbeddedLocation;

/** Text compared byte by byte: quicker in keys, and ordered alike on every database whatever its locale. */
export const identifier = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

/** Takes one parameter, however many ids there are. None may hold a comma. */
export function isAmong(column: Column, ids: readonly string[]): SQL {
  return sql`${column} = any(string_to_array(${ids.join(',')}, ','))`;
}

export const binary = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });
