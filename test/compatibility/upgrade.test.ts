import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { appliedMigrations, knownMigrations, migrate } from '../../src/platform/db/migrate.ts';
import { connectDatabase } from '../../src/platform/db/open.ts';
import { scratchDirectory, silent } from '../support/database.ts';
import { openToOthers } from '../support/modes.ts';
import { fixture, fixturePath } from './fixtures.ts';
import { testPlayingOn } from './playing-on.ts';

// The first release's own data folder, byte for byte, so this also fails if a newer PGlite cannot open its files.
const location = { directory: scratchDirectory() };
const archive = brotliDecompressSync(readFileSync(fixturePath('embedded/data.tar.br')));
execFileSync('tar', ['-xpf', '-'], { cwd: location.directory, input: archive });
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
