import { TransactionRollbackError } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { commit, type Posting } from './commit.ts';

/**
 * Commits every posting and then runs every write, or does none of it. Returns false when `commit` turns a posting
 * away. Accounts are locked before any other row, which rules out a deadlock.
 */
export async function commitTogether(
  db: Db,
  postings: readonly Posting[],
  writes: readonly ((tx: Db) => Promise<void>)[],
): Promise<boolean> {
  try {
    await db.transaction(async (tx) => {
      if ((await commit(tx, postings)).includes(false)) tx.rollback();
      for (const write of writes) await write(tx);
    });
    return true;
  } catch (error) {
    if (error instanceof TransactionRollbackError) return false;
    throw error;
  }
}
