import { type SQL, sql } from 'drizzle-orm';
import { OperatorError } from '../../kernel/operator-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { appliedMigrations } from '../../platform/db/migrate.ts';
import { RELEASE } from '../../platform/release.ts';
import { BACKUP_FORMAT, batchLine, type Header, type Progress, totalRows } from './format.ts';
import { columnsOf, listOf, prepareForCopying, tablesAfter, tablesIn } from './schema.ts';
import { type Destination, writeBackup } from './writing.ts';

const BATCH_BYTES = 2 * 1024 * 1024;
const BATCH_ROWS = 2_000;

export interface Backup {
  readonly header: Header;
  /** Tables in the database that no migration made. */
  readonly leftOut: readonly string[];
}

interface Survey {
  readonly name: string;
  readonly columns: string[];
  readonly rows: number;
  readonly widestBytes: number;
}

/** Copies one snapshot of the database, which it neither migrates nor holds up. */
export async function backUp(db: Db, destination: Destination, progress?: Progress): Promise<Backup> {
  return db.transaction(
    async (tx) => {
      await prepareForCopying(tx);
      const migrations = await appliedMigrations(tx);
      if (migrations.length === 0) {
        throw new OperatorError('Ravenbox has never used this database. Check DATABASE_URL or DATA_DIR.');
      }
      const names = tablesAfter(migrations.length);
      const tables: Survey[] = [];
      for (const name of names) tables.push(await survey(tx, name));
      const header: Header = {
        ravenbox: 'backup',
        format: BACKUP_FORMAT,
        release: RELEASE,
        madeAt: new Date().toISOString(),
        migrations,
        tables: tables.map(({ name, columns, rows }) => ({ name, columns, rows })),
      };
      const leftOut = (await tablesIn(tx)).filter((name) => !names.includes(name));
      await writeBackup(linesOf(tx, header, tables, progress), destination);
      return { header, leftOut };
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}

async function survey(tx: Db, name: string): Promise<Survey> {
  const columns = (await columnsOf(tx, name)).map((column) => column.name);
  const [size] = await tx
    .select({
      rows: sql`count(*)`.mapWith(Number),
      widestBytes: sql`coalesce(max(octet_length(concat(${listOf(columns)}))), 0)`.mapWith(Number),
    })
    .from(sql`${sql.identifier(name)}`);
  return { name, columns, ...(size as Pick<Survey, 'rows' | 'widestBytes'>) };
}

async function* linesOf(tx: Db, header: Header, tables: Survey[], progress?: Progress): AsyncGenerator<string> {
  let done = 0;
  progress?.(done, totalRows(header));
  yield `${JSON.stringify(header)}\n`;
  for (const table of tables) {
    for await (const rows of batchesOf(tx, table)) {
      yield batchLine(table.name, rows);
      done += rows.length;
      progress?.(done, totalRows(header));
    }
  }
}

/** Batches are sized by the table's widest row, as one catalog can be as large as 100,000 ledger entries. */
async function* batchesOf(tx: Db, { name, columns, rows, widestBytes }: Survey): AsyncGenerator<string[]> {
  const size = Math.min(BATCH_ROWS, Math.ceil(BATCH_BYTES / widestBytes));
  const texts = columns.map((column) => sql`${sql.identifier(column)}::text`);
  await tx.execute(sql`
    declare backup no scroll cursor for
    select to_json(array[${sql.join(texts, sql`, `)}])::text as row from ${sql.identifier(name)}`);
  for (let left = rows; left > 0; left -= size) yield await fetched(tx, sql.raw(`fetch ${size} from backup`));
  await tx.execute(sql`close backup`);
}

/** `fetch` cannot go through `select()`, so the two drivers' results are told apart here. */
async function fetched(tx: Db, statement: SQL): Promise<string[]> {
  const result = (await tx.execute(statement)) as { row: string }[] | { rows: { row: string }[] };
  return (Array.isArray(result) ? result : result.rows).map(({ row }) => row);
}
