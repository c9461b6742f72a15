import { existsSync } from 'node:fs';
import { SingleBar } from 'cli-progress';
import { Command } from 'commander';
import { backUp } from '../engine/backup/backup.ts';
import { type Header, type Progress, totalRows } from '../engine/backup/format.ts';
import { restorable, restore } from '../engine/backup/restore.ts';
import { OperatorError } from '../kernel/operator-error.ts';
import { type Config, loadConfig } from '../platform/config.ts';
import type { Db } from '../platform/db/database.ts';
import { connectDatabase } from '../platform/db/open.ts';
import { createLogger } from '../platform/log.ts';
import { printJson } from './arguments.ts';
import { STOP_SIGNALS } from './lifetime.ts';
import { counted } from './printing.ts';

export const backupCommand: Command = new Command('backup')
  .description('write all data to a file; on Postgres the bot can keep running')
  .argument('<file>', 'where to write it; it will hold secrets')
  .option('--force', 'replace the file if it exists')
  .option('--json', 'print the result as JSON')
  .action(async (path: string, { force, json }: { force?: boolean; json?: boolean }) => {
    const config = loadConfig();
    if ('directory' in config.database && !existsSync(config.database.directory)) {
      throw new OperatorError(`There is no database in ${config.database.directory}. Check DATABASE_URL or DATA_DIR.`);
    }
    const { header, leftOut } = await copying(config, (db, progress) =>
      backUp(db, { path, replace: force, signal: interruption() }, progress),
    );
    if (leftOut.length > 0) console.error(`Left out these tables, which are not Ravenbox's: ${leftOut.join(', ')}`);
    if (json) printJson(summaryOf(path, header));
    else console.log(`Backed up ${counted(totalRows(header), 'row')} to ${path}. Keep it private: it holds secrets.`);
  });

export const restoreCommand: Command = new Command('restore')
  .description('load a backup into an empty database')
  .argument('<file>', 'a backup from this release or an earlier one')
  .option('--dry-run', 'only check the file, with no database')
  .option('--json', 'print the result as JSON')
  .action(async (path: string, { dryRun, json }: { dryRun?: boolean; json?: boolean }) => {
    const backup = await restorable(path);
    if (!dryRun) await copying(loadConfig(), (db, progress) => restore(db, backup, progress));
    const { header } = backup;
    const contents = `${counted(totalRows(header), 'row')}, backed up at ${header.madeAt} by Ravenbox ${header.release}`;
    if (json) printJson(summaryOf(path, header));
    else console.log(dryRun ? `${path} is whole: ${contents}.` : `Restored ${contents}.`);
  });

/** Lends the database, unmigrated, and a progress bar on standard error. */
async function copying<T>(config: Config, copy: (db: Db, progress: Progress) => Promise<T>): Promise<T> {
  const database = await connectDatabase(config.database, createLogger(config.logLevel));
  const bar = new SingleBar({ format: '[{bar}] {percentage}% of {total} rows', noTTYOutput: true });
  try {
    return await copy(database.db, (done, total) => (done === 0 ? bar.start(total, 0) : bar.update(done)));
  } finally {
    bar.stop();
    await database.close();
  }
}

/** Lets Ctrl+C remove the unfinished file. A second one ends the process at once. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => controller.abort());
  return controller.signal;
}

function summaryOf(file: string, header: Header): object {
  const { format, release, madeAt, tables } = header;
  const rowsByTable = Object.fromEntries(tables.map(({ name, rows }) => [name, rows]));
  return { file, format, release, madeAt, rows: totalRows(header), tables: rowsByTable };
}
