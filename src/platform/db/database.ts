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
  close(): Promise<void>;
}

export interface PostgresLocation {
  readonly url: string;
  /** For each query, waiting and running together. Default: no limit. */
  readonly timeoutSeconds?: number;
}

export type DatabaseLocation = PostgresLocation | { readonly directory: string };

/** Text compared byte by byte: quicker in keys, and ordered alike on every database whatever its locale. */
export const identifier = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });
