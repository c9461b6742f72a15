import { mkdirSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import type { Database } from '../database.ts';
import { Connection } from './connection.ts';
import { drizzleOver } from './drizzle.ts';
import { lockDirectory } from './lock.ts';
import { makePrivate } from './permissions.ts';
import { DatabaseThread } from './thread.ts';

export async function openEmbedded(directory: string, log: Logger): Promise<Database> {
  // V8's optimising compiler takes hundreds of megabytes to work on Postgres, and either flag alone leaves it on.
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const unlock = await lockDirectory(directory);
  try {
    const thread = await startThread(directory, log);
    const connection = new Connection(thread);
    return {
      db: drizzleOver(connection),
      lost: thread.ended.then((loss) => (loss ? log.fatal(loss.message) : new Promise(() => {}))),
      watch: (seconds) => connection.watch(seconds),
      close: () => connection.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

async function startThread(directory: string, log: Logger): Promise<DatabaseThread> {
  try {
    makePrivate(directory);
  } catch (error) {
    // As on a volume that belongs to another user, or that has no modes.
    log.warn({ err: error }, `Could not make ${directory} private to its owner`);
  }
  const thread = new DatabaseThread(directory, log);
  await thread.ask({ text: 'select' }).catch(async (error: unknown) => {
    await thread.ended;
    throw error;
  });
  return thread;
}
