import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { expect, test } from 'vitest';
import { migrate } from '../../src/platform/db/migrate.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { freshLocation, onPostgres, sharedDatabase, silent } from '../support/database.ts';

test.runIf(onPostgres)('instances that start together run each migration once', async () => {
  const location = await freshLocation();
  const databases = await Promise.all([1, 2, 3].map(() => openDatabase(location, silent)));
  expect(await databases[0].db.$count(sql`migrations`)).toBe(
    readMigrationFiles({ migrationsFolder: 'migrations' }).length,
  );
  await Promise.all(databases.map((database) => database.close()));
});

test('a database from a newer release is refused', async () => {
  const { db } = await sharedDatabase();
  const attempt = db.transaction(async (tx) => {
    await tx.execute(sql`insert into migrations values (9999, 'future')`);
    await migrate(tx);
  });
  await expect(attempt).rejects.toThrow('newer release');
});
