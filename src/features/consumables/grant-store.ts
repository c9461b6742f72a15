import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { PersonalTable } from '../../engine/game/personal-data.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { type Outbox, ofTask } from '../../engine/outbox/outbox.ts';
import { outbox } from '../../engine/outbox/tables.ts';
import type { Db } from '../../platform/db/database.ts';
import { type Addition, addedTo, type Grant, type GrantKey, grantTask, isOwed, taskIdOf } from './grant-rules.ts';
import { roleGrants } from './tables.ts';

const task = {
  guildId: roleGrants.guildId,
  kind: grantTask.kind,
  key: sql`${roleGrants.userId} || ':' || ${roleGrants.roleId}`,
};

/**
 * A grant outlasts an erasure, or its role would never be taken away. It can no longer give items back, and a new
 * `operation` tells that to a process that is asking Discord about it.
 */
export const personalGrants: PersonalTable = {
  table: roleGrants,
  users: [roleGrants.userId],
  derived: {
    dueAt: ofTask(outbox.dueAt, task),
    attempts: ofTask(outbox.attempts, task),
    claimedUntil: ofTask(outbox.claimedUntil, task),
  },
  erase: (tx, rows, { version }) =>
    tx
      .update(roleGrants)
      .set({ returnable: null, operation: version + 1 })
      .where(rows),
};

export async function grantsOf(db: Db, account: AccountId): Promise<Grant[]> {
  return db.select().from(roleGrants).where(ofAccount(account));
}

export async function findGrant(db: Db, key: GrantKey): Promise<Grant | undefined> {
  const [grant] = await db.select().from(roleGrants).where(at(key));
  return grant;
}

/** For the transaction that uses the item. */
export async function addToGrant(tx: Db, tasks: Outbox, addition: Addition, now: Date): Promise<void> {
  const [earlier] = await tx.select().from(roleGrants).where(at(addition)).for('update');
  const grant = addedTo(earlier, addition);
  await (earlier ? tx.update(roleGrants).set(grant).where(at(grant)) : tx.insert(roleGrants).values(grant));
  const payload = { userId: grant.userId, roleId: grant.roleId };
  // Any attempt to give what is still owed may have got through unseen.
  const keepsAttempts = earlier && isOwed(earlier);
  await tasks.add(tx, grantTask({ ...taskIdOf(grant), payload, dueAt: now, keepsAttempts }));
}

/** Replaces a grant with `next`, or deletes it. False, and nothing is done, when it has changed since it was read. */
export async function settleGrant(db: Db, read: Grant, next: Grant | undefined): Promise<boolean> {
  const unchanged = and(
    at(read),
    eq(roleGrants.operation, read.operation),
    eq(roleGrants.owedMs, read.owedMs),
    eq(roleGrants.owedForGood, read.owedForGood),
  );
  const settled = await (next
    ? db.update(roleGrants).set(next).where(unchanged).returning()
    : db.delete(roleGrants).where(unchanged).returning());
  return settled.length > 0;
}

function ofAccount({ guildId, userId }: AccountId): SQL | undefined {
  return and(eq(roleGrants.guildId, guildId), eq(roleGrants.userId, userId));
}

function at(key: GrantKey): SQL | undefined {
  return and(ofAccount(key), eq(roleGrants.roleId, key.roleId));
}
