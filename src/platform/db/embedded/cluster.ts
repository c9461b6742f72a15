import { PGlite, types } from '@electric-sql/pglite';
import { DurableFiles } from './files.ts';

const SETTINGS = {
  fsync: 'on',
  // PGlite's fdatasync does nothing.
  wal_sync_method: 'fsync',
  // The system caches the files too. This also bounds what a checkpoint has to write.
  shared_buffers: '16MB',
  // How much log a checkpoint keeps for reuse.
  min_wal_size: '32MB',
  max_wal_size: '64MB',
  // Players wait while ANALYZE reads its sample, which is 300 rows for each of these.
  default_statistics_target: '20',
  log_min_messages: 'fatal',
  log_line_prefix: '',
};

/** The status with which PGlite unwinds from an ordinary SQL error. */
const SQL_ERROR = 100;

/** Postgres cannot go on after this, so it must end the thread. */
export type Crash = (reason: string) => never;

export async function startCluster(path: string, crash: Crash): Promise<PGlite> {
  const client = await PGlite.create({
    fs: new DurableFiles(path),
    // PGlite's own make a string of each byte, which for a picture takes long and leaves much garbage.
    serializers: { [types.BYTEA]: (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString('hex')}` },
    parsers: { [types.BYTEA]: (text: string) => new Uint8Array(Buffer.from(text.slice(2), 'hex')) },
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
    onStderr(line) {
      const reason = /^(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
      return reason === undefined ? false : crash(reason);
    },
  });
  // PGlite swallows whatever else is thrown, such as a trap in WebAssembly, and calls the wreck again for ever.
  const step = client.Module._PostgresMainLoopOnce;
  client.Module._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status === SQL_ERROR) throw error;
      crash(String(error));
    }
  };
  return client;
}
