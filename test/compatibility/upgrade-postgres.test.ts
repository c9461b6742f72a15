import { afterAll, describe, expect, test } from 'vitest';
import { appliedMigrations, knownMigrations, migrate } from '../../src/platform/db/migrate.ts';
import { connectDatabase } from '../../src/platform/db/open.ts';
import { onPostgres, silent } from '../support/database.ts';
import { loadedDump } from './databases.ts';
import { fixture } from './fixtures.ts';
import { testPlayingOn } from './playing-on.ts';

describe.runIf(onPostgres)("the first release's Postgres database", async () => {
  if (!onPostgres) return;
  const location = await loadedDump(1);
  const { db, close } = await connectDatabase(location, silent);
  const before = await appliedMigrations(db);
  await migrate(db);
  afterAll(close);

  testPlayingOn(fixture('postgres/server'), { location, db });

  test('is brought through the later migrations', async () => {
    expect(before.at(-1).name).toBe('0006_trade-offers');
    expect(await appliedMigrations(db)).toHaveLength(knownMigrations().length);
  });
});
