import fs from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import type { Logger } from 'pino';
import type { Database } from './database.ts';
import { lockDirectory } from './directory-lock.ts';

export const MAINTENANCE_INTERVAL_MS = 10 * 60_000;

/** The part of Emscripten's file system that PGlite leaves without an fsync. It is an internal, so it is tested. */
interface NodeFileSystem {
  readonly stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

/** PGlite's queries never wait on I/O, so a queue of them would starve timers and the gateway's heartbeat. */
class YieldingPGlite extends PGlite {
  override async _runExclusiveQuery<T>(query: () => Promise<T>): Promise<T> {
    return super._runExclusiveQuery(() => setImmediate().then(query));
  }
}

export async function openEmbedded(directory: string, log: Logger): Promise<Database> {
  const unlock = lockDirectory(directory);
  try {
    const client = await startDurably(await initialised(directory));
    // Autovacuum and the checkpointer are processes, which PGlite does not have.
    const maintenance = setInterval(() => {
      client
        .exec('VACUUM ANALYZE')
        .then(() => client.exec('CHECKPOINT'))
        .catch((error: unknown) => log.error({ err: error }, 'Database maintenance failed'));
    }, MAINTENANCE_INTERVAL_MS).unref();
    return {
      db: drizzle(client),
      async close(): Promise<void> {
        clearInterval(maintenance);
        await client.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Creates the cluster aside and renames it, so that a first start that is interrupted leaves nothing half made. */
async function initialised(directory: string): Promise<string> {
  const cluster = join(directory, 'pglite');
  if (!fs.existsSync(cluster)) {
    const draft = `${cluster}.new`;
    fs.rmSync(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    fs.renameSync(draft, cluster);
  }
  return cluster;
}

async function startDurably(cluster: string): Promise<PGlite> {
  const startParams = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  const client = new YieldingPGlite(cluster, {
    startParams: [...startParams, '-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  });
  await client.waitReady;
  const { NODEFS } = client.Module as unknown as { NODEFS: NodeFileSystem };
  NODEFS.stream_ops.fsync = (stream) => {
    // Directories are opened without a descriptor.
    if (stream.nfd !== undefined) fs.fsyncSync(stream.nfd);
    return 0;
  };
  return client;
}
