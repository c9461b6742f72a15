import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { OperatorError } from '../../kernel/operator-error.ts';
import type { Db } from './database.ts';
import { isRefusal, requireRights } from './rights.ts';

export const MIGRATIONS_FOLDER: string = fileURLToPath(new URL('../../../migrations', import.meta.url));

const applied = pgTable('migrations', { position: integer().primaryKey(), hash: text().notNull() });

export interface Migration {
  readonly name: string;
  readonly hash: string;
}

/** Those of this release, oldest first. */
export function knownMigrations(): (Migration & { readonly statements: readonly string[] })[] {
  const journal = readFileSync(join(MIGRATIONS_FOLDER, 'meta', '_journal.json'), 'utf8');
  const { entries } = JSON.parse(journal) as { entries: { tag: string }[] };
  return readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER }).map(({ hash, sql: statements }, position) => ({
    name: entries[position]?.tag as string,
    hash,
    statements,
  }));
}

/** Those that the database has been through. It only reads, and refuses a database from a newer release. */
export async function appliedMigrations(db: Db): Promise<Migration[]> {
  const isMade = await db.$count(sql`pg_tables`, sql`schemaname = current_schema() and tablename = 'migrations'`);
  const done = isMade ? await db.select().from(applied).orderBy(applied.position) : [];
  const known = knownMigrations();
  if (done.length > known.length) {
    throw new OperatorError('This database belongs to a newer release of Ravenbox. Upgrade Ravenbox to open it.');
  }
  return done.map(({ hash }, position) => ({ name: known[position]?.name as string, hash }));
}

/** Drizzle's own migrator takes no lock, so two processes that start together would both run a migration. */
export async function lockMigrations(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('ravenbox migrations'))`);
}

/** Brings the database through the first `count` migrations, or through all. */
export async function migrate(db: Db, count?: number): Promise<void> {
  try {
    await applyMigrations(db, count);
  } catch (error) {
    if (isRefusal(error)) await requireRights(db, { toAlter: true });
    throw error;
  }
}

async function applyMigrations(db: Db, count: number | undefined): Promise<void> {
  await db.transaction(async (tx) => {
    await lockMigrations(tx);
    await tx.execute(sql`create table if not exists ${applied} (position integer primary key, hash text not null)`);
    const done = await appliedMigrations(tx);
    for (const [position, { hash, statements }] of [...knownMigrations().entries()].slice(done.length, count)) {
      for (const statement of statements) await tx.execute(sql.raw(statement));
      await tx.insert(applied).values({ position, hash });
    }
  });
}
