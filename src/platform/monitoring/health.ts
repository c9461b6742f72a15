import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import type { Db } from '../db/database.ts';

const PATIENCE_MS = 2_000;

/** Returns a check of whether the database answers in time. */
export function databaseProbe(db: Db): () => Promise<boolean> {
  // Callers share the query in flight, so that checks do not pile up on a stalled database.
  let asking: Promise<boolean> | undefined;
  return () => {
    asking ??= db
      .execute(sql`select 1`)
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        asking = undefined;
      });
    return Promise.race([asking, sleep(PATIENCE_MS, false, { ref: false })]);
  };
}
