import type { Logger } from 'pino';
import type { Database, DatabaseLocation } from './database.ts';
import { migrate } from './migrate.ts';

/** Connects and migrates. A driver is loaded only when it is used, as PGlite is large. */
export async function openDatabase(location: DatabaseLocation, log: Logger): Promise<Database> {
  const database =
    'url' in location
      ? await (await import('./postgres.ts')).connectPostgres(location.url)
      : await (await import('./embedded.ts')).openEmbedded(location.directory, log);
  try {
    await migrate(database.db);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
