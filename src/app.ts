import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { readCatalogFile } from './catalog/read.ts';
import type { Config } from './config.ts';
import type { DatabaseLocation } from './db/database.ts';
import { openDatabase } from './db/open.ts';
import { Game } from './game/game.ts';
import { createLogger } from './log.ts';

export interface App {
  readonly game: Game;
  readonly log: Logger;
}

/** Opens and migrates the database, lends the game to `use`, and closes the database whatever happens. */
export async function withApp<T>(
  config: Config,
  location: DatabaseLocation,
  use: (app: App) => Promise<T>,
): Promise<T> {
  const log = createLogger(config.logLevel);
  const firstCatalog = await readCatalogFile(config.catalogPath);
  const database = await openDatabase(location, log);
  try {
    return await use({
      game: new Game({ db: database.db, firstCatalog, clock: () => new Date(), entropy: randomBytes }),
      log,
    });
  } finally {
    await database.close();
  }
}
