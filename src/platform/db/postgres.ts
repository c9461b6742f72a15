import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import type { Database, PostgresLocation } from './database.ts';
import { connectionFailure } from './postgres-failure.ts';

const CONNECT_TIMEOUT_SECONDS = 10;
// The default backoff can leave the bot waiting 12 s after Postgres is back.
const RECONNECT_SECONDS = 0.25;
/** A host that sleeps when unused may count an open connection as use. */
const IDLE_SECONDS = 30;
const CLOSING = { timeout: 5 };

/** A pooler in transaction mode loses prepared statements, and PgBouncer 1.18 mixes up pipelined queries' answers. */
const THROUGH_A_POOLER = { prepare: false, max_pipeline: 1 };

export async function connectPostgres({ url, timeoutSeconds }: PostgresLocation): Promise<Database> {
  const options = {
    connect_timeout: CONNECT_TIMEOUT_SECONDS,
    // Without it, a server that goes silent holds every query until TCP gives up, many minutes later.
    query_timeout: timeoutSeconds,
    idle_timeout: IDLE_SECONDS,
    backoff: () => RECONNECT_SECONDS,
    onnotice: () => {},
  };
  const pooled = await isPooled(url, options).catch((error: unknown) => Promise.reject(connectionFailure(error)));
  const client = postgres(url, pooled ? { ...options, ...THROUGH_A_POOLER } : options);
  return { db: drizzle(client), close: () => client.end(CLOSING) };
}

/** A pooler greets its clients with a process id of its own making. `prepare=false` in the URL also means one. */
async function isPooled(url: string, options: postgres.Options<Record<string, never>>): Promise<boolean> {
  const probe = postgres(url, options);
  try {
    const rows = await probe.unsafe('select pg_backend_pid() as pid');
    return rows[0]?.pid !== rows.state.pid || !probe.options.prepare;
  } finally {
    await probe.end(CLOSING);
  }
}
