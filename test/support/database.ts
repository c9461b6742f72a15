import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { inject } from 'vitest';
import { lazy } from '../../src/kernel/lazy.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { createLogger } from '../../src/platform/log.ts';

const serverUrl = process.env.TEST_DATABASE_URL;

/** With TEST_DATABASE_URL the tests run on that Postgres, and otherwise on PGlite. */
export const onPostgres = Boolean(serverUrl);
export const silent = createLogger('silent');

export function scratchDirectory() {
  return mkdtempSync(join(inject('scratch'), 'case-'));
}

export function freshDirectory() {
  const directory = scratchDirectory();
  const template = join(inject('scratch'), 'template');
  if (existsSync(template)) cpSync(template, directory, { recursive: true });
  return { directory };
}

/** An empty database of the kind under test. */
export async function freshLocation() {
  if (!serverUrl) return freshDirectory();
  const url = new URL(serverUrl);
  const name = `${inject('databasePrefix')}_${randomBytes(4).toString('hex')}`;
  const sql = postgres(serverUrl);
  await sql`create database ${sql(name)}`;
  await sql.end();
  url.pathname = name;
  return { url: url.href };
}

/** The worker's own database, which stays open until the run ends. */
export const sharedDatabase = lazy(async () => {
  const location = await freshLocation();
  return { location, ...(await openDatabase(location, silent)) };
});

/** The settings that point the command line at a database. */
export function settingsFor(location) {
  return 'url' in location ? { DATABASE_URL: location.url } : { DATA_DIR: location.directory };
}
