import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/**
 * Either driver, or a transaction on either. The drivers differ in what a raw `execute()` returns, so read
 * through `select()`. Inside a transaction use only its own handle: the outer one would hang PGlite.
 */
export type Db = PgDatabase<PgQueryResultHKT>;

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
