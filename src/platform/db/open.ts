import type { Logger } from 'pino';
import type { Database, DatabaseLocation } from './database.ts';
import { migrate } from './migrate.ts';

/** A driver is loaded only when it is used, as PGlite is large. */
export async function connectDatabase(location: DatabaseLocation, log: Logger): Promise<Database> {
  return 'url' in location
    ? (await import('./postgres.ts')).connectPostgres(location)
    : (await import('./embedded/open.ts')).openEmbedded(location.directory, log);
}

/** Connects and migrates. */
export async function openDatabase(location: DatabaseLocation, log: Logger): Promise<Database> {
  if ('url' in location && location.timeoutSeconds) {
    // A migration, or the wait for another process's, may rightly outlast the limit.
    await (await openDatabase({ url: location.url }, log)).close();
    return connectDatabase(location, log);
  }
  const database = await connectDatabase(location, log);
  try {
    await migrate(database.db);
    if (location.timeoutSeconds) database.watch?.(location.timeoutSeconds);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
