import { sql } from 'drizzle-orm';
import { OperatorError } from '../../kernel/operator-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { appliedMigrations, knownMigrations, lockMigrations, migrate } from '../../platform/db/migrate.ts';
import { type Batch, type Header, type Progress, totalRows } from './format.ts';
import { batchesIn, checkBackup, fromNewerRelease } from './reading.ts';
import { columnsOf, listOf, prepareForCopying, tablesAfter, tablesIn } from './schema.ts';

/** A whole file that this release can restore. */
export interface Restorable {
  readonly path: string;
  readonly header: Header;
}

export async function restorable(path: string): Promise<Restorable> {
  const header = await checkBackup(path);
  const known = knownMigrations();
  if (header.migrations.length > known.length) throw fromNewerRelease(path, header.release);
  const changed = header.migrations.find(({ hash }, position) => hash !== known[position]?.hash);
  if (changed) {
    throw new OperatorError(
      `${path} comes from a build of Ravenbox with another migration ${changed.name}. Restore it with that build.`,
    );
  }
  return { path, header };
}

/** Makes the tables as they were at the backup, fills them, and migrates them, all in one transaction. */
export async function restore(db: Db, { path, header }: Restorable, progress?: Progress): Promise<void> {
  await db.transaction(async (tx) => {
    await prepareForCopying(tx);
    await lockMigrations(tx);
    await dropEmptyTables(tx);
    await migrate(tx, header.migrations.length);

    const loaders = new Map<string, Loader>();
    for (const { name, columns } of header.tables) loaders.set(name, await loaderOf(tx, name, columns));
    let done = 0;
    progress?.(done, totalRows(header));
    for await (const { table, rows } of batchesIn(path)) {
      await (loaders.get(table) as Loader)(rows);
      done += rows.length;
      progress?.(done, totalRows(header));
    }

    await migrate(tx);
    await tx.execute(sql`analyze ${listOf(tablesAfter(knownMigrations().length))}`);
  });
}

/** Any subcommand leaves empty tables behind it, and they may be newer than the backup's. */
async function dropEmptyTables(tx: Db): Promise<void> {
  const ours = tablesAfter((await appliedMigrations(tx)).length);
  // Once before the lock, which would hold up a bot that is using this database, and once under it.
  await requireEmpty(tx);
  if (ours.length === 0) return;
  await tx.execute(sql`lock table ${listOf(ours)}`);
  await requireEmpty(tx);
  await tx.execute(sql`drop table ${listOf([...ours, 'migrations'])}`);
}

async function requireEmpty(tx: Db): Promise<void> {
  for (const table of await tablesIn(tx)) {
    if (await tx.$count(sql`(select from ${sql.identifier(table)} limit 1) as first`)) {
      throw new OperatorError(
        `The database is not empty (${table} has rows), so nothing was restored. ` +
          'Point DATABASE_URL at a new database, or DATA_DIR at a new folder.',
      );
    }
  }
}

type Loader = (rows: Batch['rows']) => Promise<unknown>;

async function loaderOf(tx: Db, table: string, columns: readonly string[]): Promise<Loader> {
  const types = new Map((await columnsOf(tx, table)).map(({ name, type }) => [name, type]));
  const missing = columns.find((column) => !types.has(column));
  if (missing) throw new OperatorError(`The backup has a column ${table}.${missing} that no migration made.`);
  const values = sql.raw(columns.map((column, index) => `(value ->> ${index})::${types.get(column)}`).join(', '));
  return (rows) =>
    tx.execute(sql`
      insert into ${sql.identifier(table)} (${listOf(columns)})
      select ${values} from jsonb_array_elements(${JSON.stringify(rows)}::text::jsonb)`);
}
