import { fileURLToPath } from 'node:url';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { OperatorError } from '../core/operator-error.ts';
import type { Db } from './database.ts';

const migrationsFolder = fileURLToPath(new URL('../../migrations', import.meta.url));

const applied = pgTable('migrations', { position: integer().primaryKey(), hash: text().notNull() });

/** Drizzle's own migrator takes no lock, so two processes that start together would both run a migration. */
export async function migrate(db: Db): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder });
  await db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('ravenbox migrations'))`);
    await tx.execute(sql`create table if not exists ${applied} (position integer primary key, hash text not null)`);
    const done = await tx.$count(applied);
    if (done > migrations.length) {
      throw new OperatorError('This database belongs to a newer release of Ravenbox. Upgrade Ravenbox to open it.');
    }
    for (const [position, migration] of [...migrations.entries()].slice(done)) {
      for (const statement of migration.sql) await tx.execute(sql.raw(statement));
      await tx.insert(applied).values({ position, hash: migration.hash });
    }
  });
}
