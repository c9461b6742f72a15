import { existsSync } from 'node:fs';
import { access, constants, readdir, stat, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { rootMessage } from '../../kernel/operator-error.ts';
import type { Config } from '../../platform/config.ts';
import { loadLocking } from '../../platform/db/embedded/lock.ts';
import { inspectPostgres } from '../../platform/db/inspect.ts';
import { counted, grouped } from '../printing.ts';
import { type Finding, failed, ok, skipped, warning } from './finding.ts';

/** A new database and its log need about this much. */
const LEAST_FREE_MB = 100;
const AMPLE_FREE_MB = 500;

export async function checkDatabase({ database, databaseTimeoutSeconds: timeoutSeconds }: Config): Promise<Finding> {
  if ('directory' in database) return checkEmbedded(database.directory);
  const { version, pendingMigrations } = await inspectPostgres({ ...database, timeoutSeconds });
  const pending = pendingMigrations > 0 ? ` The next start runs ${counted(pendingMigrations, 'migration')}.` : '';
  return ok(`Postgres ${version} answers, and the role has the rights that it needs.${pending}`);
}

/** Only looks at the files. To open the database would write to it, and would lock out a bot that is starting. */
async function checkEmbedded(directory: string): Promise<Finding> {
  await loadLocking();
  const folder = nearestExisting(directory);
  const cluster = join(directory, 'pglite');
  if (!(await stat(folder)).isDirectory()) return failed(`${folder} is not a folder. Check DATA_DIR.`);
  try {
    const names = existsSync(cluster) ? await readdir(cluster, { recursive: true }) : [];
    const paths = [folder, join(directory, 'lock'), cluster, ...names.map((name) => join(cluster, name))];
    for (const path of paths) await requireWritable(path);
  } catch (error) {
    return failed(`Cannot write (${rootMessage(error)}). Give the folder to this user, or choose another DATA_DIR.`);
  }
  if (!existsSync(cluster)) return ok(`The embedded database will be made in ${directory}.`);
  return ['PG_VERSION', 'global/pg_control'].every((name) => existsSync(join(cluster, name)))
    ? ok(`The embedded database is in ${directory}, and can be written to.`)
    : failed(`${cluster} is not a whole database. Move it aside, and restore a backup.`);
}

async function requireWritable(path: string): Promise<void> {
  await access(path, constants.R_OK | constants.W_OK).catch((error: NodeJS.ErrnoException) => {
    // It is yet to be made, or a running bot has just removed it.
    if (error.code !== 'ENOENT') throw error;
  });
}

export async function checkDisk({ database }: Config): Promise<Finding> {
  if ('url' in database) return skipped("The data is in Postgres, so watch its host's disk.");
  const { bavail, bsize } = await statfs(nearestExisting(database.directory));
  return judgeFreeSpace(Math.floor((bavail * bsize) / 1e6));
}

export function judgeFreeSpace(megabytes: number): Finding {
  const free = `${grouped(megabytes)} MB free for DATA_DIR.`;
  if (megabytes >= AMPLE_FREE_MB) return ok(free);
  return (megabytes < LEAST_FREE_MB ? failed : warning)(`Only ${free} Make room, or move it to a larger disk.`);
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
