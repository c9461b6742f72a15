import { TransactionRollbackError } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { commit, type Posting } from './commit.ts';

/**
 * Commits every posting and then runs every write, or does none of it. Returns false when an account has moved on
 * since it was read. Accounts are locked in sorted order and before any other row, which rules out a deadlock.
 */
export async function commitTogether(
  db: Db,
  postings: readonly Posting[],
  writes: readonly ((tx: Db) => Promise<void>)[],
): Promise<boolean> {
  const sorted = postings.toSorted((a, b) => (a.userId < b.userId ? -1 : 1));
  if (sorted.length === 1 && writes.length === 0) return commit(db, sorted[0] as Posting);
  try {
    await db.transaction(async (tx) => {
      for (const posting of sorted) if (!(await commit(tx, posting))) tx.rollback();
      for (const write of writes) await write(tx);
    });
    return true;
  } catch (error) {
    if (error instanceof TransactionRollbackError) return false;
    throw error;
  }
}
