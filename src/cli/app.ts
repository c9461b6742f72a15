import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { BUILT_IN_CATALOG, readCatalogFile } from '../catalog/read.ts';
import { Game } from '../engine/game/game.ts';
import { loadHooks } from '../features/registry.ts';
import type { Config } from '../platform/config.ts';
import type { DatabaseLocation } from '../platform/db/database.ts';
import { openDatabase } from '../platform/db/open.ts';
import { createLogger } from '../platform/log.ts';

export interface App {
  readonly game: Game;
  readonly log: Logger;
  /** Resolves if the database stops for good. */
  readonly databaseLost: Promise<void>;
}

/** Opens and migrates the database, lends the game to `use`, and closes the database whatever happens. */
export async function withApp<T>(
  config: Config,
  location: DatabaseLocation,
  use: (app: App) => Promise<T>,
): Promise<T> {
  const log = createLogger(config.logLevel);
  const firstCatalog = await readCatalogFile(config.catalogPath ?? BUILT_IN_CATALOG);
  const database = await openDatabase(location, log);
  try {
    return await use({
      game: new Game({
        db: database.db,
        firstCatalog,
        clock: () => new Date(),
        entropy: randomBytes,
        hooks: await loadHooks(),
        artMebibytes: config.artMebibytes,
        artHosts: config.artHosts,
      }),
      log,
      databaseLost: database.lost ?? new Promise(() => {}),
    });
  } finally {
    await database.close();
  }
}
