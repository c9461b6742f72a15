import { afterAll, expect, test } from 'vitest';
import { appliedMigrations, knownMigrations, migrate } from '../../src/platform/db/migrate.ts';
import { connectDatabase } from '../../src/platform/db/open.ts';
import { silent } from '../support/database.ts';
import { openToOthers } from '../support/modes.ts';
import { unpackedFolder } from './databases.ts';
import { fixture } from './fixtures.ts';
import { testPlayingOn } from './playing-on.ts';

const location = unpackedFolder(1);
const openBefore = openToOthers(location.directory);
const { db, close } = await connectDatabase(location, silent);
const before = await appliedMigrations(db);
await migrate(db);
afterAll(close);

testPlayingOn(fixture('embedded/server'), { location, db });

test("it had the first release's migrations, and is brought through the rest", async () => {
  expect(before.at(-1).name).toBe('0006_trade-offers');
  expect(await appliedMigrations(db)).toHaveLength(knownMigrations().length);
});

test.skipIf(process.platform === 'win32')('its files were open to every user, and become private', () => {
  expect(openBefore).not.toEqual([]);
  expect(openToOthers(location.directory)).toEqual([]);
});
