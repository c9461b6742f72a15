import type { PGlite } from '@electric-sql/pglite';
import { PgDialect } from 'drizzle-orm/pg-core';
import { PgliteDatabase, PgliteSession } from 'drizzle-orm/pglite';
import type { Db } from '../database.ts';
import type { Connection } from './connection.ts';

/** Drizzle's driver for PGlite ignores the name in `prepare(name)`. Here, as on Postgres, a name keeps the plan. */
export function drizzleOver(connection: Connection): Db {
  const dialect = new PgDialect();
  const session = new PgliteSession(connection as unknown as PGlite, dialect, undefined);
  const prepareQuery = session.prepareQuery.bind(session);
  session.prepareQuery = (query, fields, name, ...others) => {
    if (name) connection.reused.add(query.sql);
    return prepareQuery(query, fields, name, ...others);
  };
  return new PgliteDatabase(dialect, session, undefined);
}
