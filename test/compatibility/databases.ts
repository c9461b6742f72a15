import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import postgres from 'postgres';
import { freshLocation, scratchDirectory } from '../support/database.ts';
import { fixturePath } from './fixtures.ts';

/** A release's own data folder, byte for byte, so opening it also fails if a newer PGlite cannot read its files. */
export function unpackedFolder(format) {
  const directory = scratchDirectory();
  const archive = brotliDecompressSync(readFileSync(fixturePath('embedded/data.tar.br', format)));
  execFileSync('tar', ['-xpf', '-'], { cwd: directory, input: archive });
  return { directory };
}

/** A Postgres database as a release left it, by way of `pg_dump` and none of today's code. */
export async function loadedDump(format) {
  const location = await freshLocation();
  const sql = postgres(location.url, { max: 1 });
  await sql.file(fixturePath('postgres/dump.sql', format)).finally(() => sql.end());
  return location;
}
