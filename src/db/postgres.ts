import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { OperatorError, rootMessage } from '../core/operator-error.ts';
import type { Database, PostgresLocation } from './database.ts';

const CONNECT_TIMEOUT_SECONDS = 10;
// The default backoff can leave the bot waiting 12 s after Postgres is back.
const RECONNECT_SECONDS = 0.25;

export async function connectPostgres({ url, timeoutSeconds }: PostgresLocation): Promise<Database> {
  const client = postgres(url, {
    connect_timeout: CONNECT_TIMEOUT_SECONDS,
    // Without it, a server that goes silent holds every query until TCP gives up, many minutes later.
    query_timeout: timeoutSeconds,
    backoff: () => RECONNECT_SECONDS,
    onnotice: () => {},
  });
  const close = (): Promise<void> => client.end({ timeout: 5 });
  try {
    await client`select 1`;
  } catch (error) {
    await close();
    const where = `${client.options.host}:${client.options.port}`;
    throw new OperatorError(`Cannot use the database at ${where} (${rootMessage(error)}). Check DATABASE_URL.`);
  }
  return { db: drizzle(client), close };
}
