import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { openDatabase } from '../../src/platform/db/open.ts';
import { createLogger } from '../../src/platform/log.ts';

/** Makes the run's scratch folder and, for PGlite, one migrated directory that tests copy instead of creating. */
export default async function setup(project) {
  const scratch = mkdtempSync(join(tmpdir(), 'ravenbox-test-'));
  const databasePrefix = `ravenbox_test_${randomBytes(4).toString('hex')}`;
  const url = process.env.TEST_DATABASE_URL;
  project.provide('scratch', scratch);
  project.provide('databasePrefix', databasePrefix);
  if (!url) await (await openDatabase({ directory: join(scratch, 'template') }, createLogger('silent'))).close();

  return async () => {
    // Windows may refuse while a worker that is ending still has its database open.
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
    if (!url) return;
    const sql = postgres(url);
    const made = await sql`select datname from pg_database where starts_with(datname, ${databasePrefix})`;
    for (const { datname } of made) await sql`drop database ${sql(datname)} with (force)`;
    await sql.end();
  };
}
