import { sql } from 'drizzle-orm';
import { vi } from 'vitest';
import { onPostgres } from './database.ts';

const WAITING = sql`datname = current_database() and wait_event_type = 'Lock'`;

/**
 * Makes a race certain. While another connection holds the locks that `statement` (or a function of its
 * transaction) takes, it starts each rival and waits until that one is held up in Postgres. It then lets go, and they
 * proceed in that order. Resolves to their results.
 *
 * PGlite has one connection, so there they are only started together.
 */
export async function raceBehind(db, statement, rivals) {
  if (!onPostgres) return Promise.all(rivals.map((rival) => rival()));
  const running = [];
  await db.transaction(async (tx) => {
    await (typeof statement === 'function' ? statement(tx) : tx.execute(statement));
    for (const rival of rivals) {
      running.push(rival());
      await vi.waitUntil(async () => (await db.$count(sql`pg_stat_activity`, WAITING)) === running.length, {
        timeout: 10_000,
        interval: 5,
      });
    }
  });
  return Promise.all(running);
}

export function lockOnAccount({ server, id }) {
  return sql`select from accounts where guild_id = ${server.id} and user_id = ${id} for update`;
}
