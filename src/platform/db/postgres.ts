import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { OperatorError, rootMessage } from '../../kernel/operator-error.ts';
import type { Database, PostgresLocation } from './database.ts';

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
  const client = postgres(
    url,
    (await isPooled(postgres(url, options))) ? { ...options, ...THROUGH_A_POOLER } : options,
  );
  return { db: drizzle(client), close: () => client.end(CLOSING) };
}

/** A pooler greets its clients with a process id of its own making. `prepare=false` in the URL also means one. */
async function isPooled(probe: postgres.Sql): Promise<boolean> {
  try {
    const rows = await probe.unsafe('select pg_backend_pid() as pid');
    return rows[0]?.pid !== rows.state.pid || !probe.options.prepare;
  } catch (error) {
    const where = `${probe.options.host}:${probe.options.port}`;
    throw new OperatorError(`Cannot use the database at ${where} (${rootMessage(error)}). Check DATABASE_URL.`);
  } finally {
    await probe.end(CLOSING);
  }
}
