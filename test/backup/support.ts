import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { tablesIn } from '../../src/engine/backup/schema.ts';
import { scratchDirectory } from '../support/database.ts';

export const newPath = () => join(scratchDirectory(), 'ravenbox.backup');

export function fileOf(bytes) {
  const path = newPath();
  writeFileSync(path, bytes);
  return path;
}

export const textIn = (path) => gunzipSync(readFileSync(path)).toString();

/** A copy with its header changed and a checksum to match, as another release would have written it. */
export function withHeader(path, change) {
  const [header, ...batches] = textIn(path).split('\n').slice(0, -2);
  const body = `${[JSON.stringify(change(JSON.parse(header))), ...batches].join('\n')}\n`;
  return fileOf(gzipSync(`${body}{"sha256":"${createHash('sha256').update(body).digest('hex')}"}\n`));
}

/** Every row of every table, as Postgres prints it. */
export async function contentsOf(db) {
  return db.transaction(async (tx) => {
    await tx.execute(sql`set local timezone = 'UTC'`);
    const contents = {};
    for (const table of await tablesIn(tx)) {
      const rows = await tx.select({ text: sql`whole::text` }).from(sql`${sql.identifier(table)} as whole`);
      contents[table] = rows.map(({ text }) => text).sort();
    }
    return contents;
  });
}

/** Drops every table, which is far quicker than making a new PGlite. */
export async function wipe(db) {
  await db.execute(sql`drop schema public cascade`);
  await db.execute(sql`create schema public`);
}
