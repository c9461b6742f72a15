import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import type { Db } from '../db/database.ts';

const PATIENCE_MS = 2_000;

export interface DatabaseWatch {
  /** An interaction has ended, and may have met an outage. */
  noteUse(): void;
  answers(): Promise<boolean>;
}

/** An answer stands until the bot is next used, so that checks do not keep awake a database that sleeps when unused. */
export function watchDatabase(db: Db, isInUse: () => boolean): DatabaseWatch {
  const probe = databaseProbe(db);
  let uses = 0;
  let usesWhenAnswered: number | undefined;
  return {
    noteUse: () => void uses++,
    async answers(): Promise<boolean> {
      if (uses === usesWhenAnswered && !isInUse()) return true;
      const usesWhenAsked = uses;
      const hasAnswered = await probe();
      usesWhenAnswered = hasAnswered ? usesWhenAsked : undefined;
      return hasAnswered;
    },
  };
}

/** Returns a check of whether the database answers in time. */
function databaseProbe(db: Db): () => Promise<boolean> {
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
