import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { Game } from '../../dist/engine/game/game.js';
import { auditLedger } from '../../dist/engine/ledger/audit.js';
import { loadHooks } from '../../dist/features/registry.js';
import { openDatabase } from '../../dist/platform/db/open.js';
import { createLogger } from '../../dist/platform/log.js';

const SERVER_URL = process.env.BENCH_DATABASE_URL;
if (!SERVER_URL) {
  console.error(
    'This benchmark needs BENCH_DATABASE_URL: a Postgres server on which it may create and drop databases.',
  );
  process.exit(1);
}

const hooks = await loadHooks();

export function gameOn(db, firstCatalog) {
  return new Game({ db, firstCatalog, clock: () => new Date(), entropy: randomBytes, hooks });
}

/** Lends `use` the URL of a new database, which is dropped afterwards. */
export async function withEmptyDatabase(use) {
  const name = `ravenbox_bench_${randomBytes(6).toString('hex')}`;
  const server = postgres(SERVER_URL, { max: 1 });
  await server`create database ${server(name)}`;
  try {
    return await use(Object.assign(new URL(SERVER_URL), { pathname: `/${name}` }).href);
  } finally {
    await server`drop database ${server(name)} with (force)`;
    await server.end();
  }
}

/** Lends `use` a game on a new, migrated database. */
export function withGame(catalog, use) {
  return withEmptyDatabase(async (url) => {
    const database = await openDatabase({ url }, createLogger('warn'));
    return use({ url, game: gameOn(database.db, catalog) }).finally(database.close);
  });
}

/**
 * Has `prepare` fill a new database, `postgres` or `embedded`, and closes it. Then lends `use` the settings that point
 * a bot at it, and what `prepare` returned.
 */
export async function withPrepared(kind, catalog, prepare, use) {
  const prepared = async (location) => {
    const database = await openDatabase(location, createLogger('warn'));
    return prepare(gameOn(database.db, catalog)).finally(() => database.close());
  };
  if (kind === 'postgres') return withEmptyDatabase(async (url) => use({ DATABASE_URL: url }, await prepared({ url })));
  const directory = await mkdtemp(join(tmpdir(), 'ravenbox-bench-'));
  try {
    return await use({ DATA_DIR: directory }, await prepared({ directory }));
  } finally {
    await rm(directory, { recursive: true });
  }
}

/** Returns the number of ledger rows. */
export async function requireBalanced(game, guildId) {
  const { entries, discrepancies } = await auditLedger(game.db, guildId);
  if (discrepancies.length > 0) throw new Error(`The audit failed: ${JSON.stringify(discrepancies[0])}`);
  return entries;
}
