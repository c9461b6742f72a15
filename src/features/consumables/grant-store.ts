import { and, eq, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import type { PersonalTable } from '../../engine/game/personal-data.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { laterBy } from '../../kernel/calendar.ts';
import type { Db } from '../../platform/db/database.ts';
import { type Addition, addedTo, type Grant, type GrantKey } from './grant-rules.ts';
import { roleGrants } from './tables.ts';

/** Several times as long as Discord is given to answer. */
const CLAIM_MS = 60_000;
const BATCH = 100;

/**
 * A grant outlasts an erasure, or its role would never be taken away. It can no longer give items back, and a new
 * `operation` tells that to a process that has it claimed.
 */
export const personalGrants: PersonalTable = {
  table: roleGrants,
  users: [roleGrants.userId],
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
export async function addToGrant(tx: Db, addition: Addition, now: Date): Promise<void> {
  const [earlier] = await tx.select().from(roleGrants).where(at(addition)).for('update');
  const grant = addedTo(earlier, addition, now);
  await (earlier ? tx.update(roleGrants).set(grant).where(at(grant)) : tx.insert(roleGrants).values(grant));
}

/** The longest overdue first. */
export async function dueGrants(db: Db, guildIds: readonly string[], now: Date): Promise<GrantKey[]> {
  // One parameter, however many servers there are.
  const isOurs = sql`${roleGrants.guildId} = any(string_to_array(${guildIds.join(',')}, ','))`;
  return db
    .select()
    .from(roleGrants)
    .where(and(isOurs, isClaimable(now)))
    .orderBy(roleGrants.dueAt)
    .limit(BATCH);
}

/** `undefined` when it is not due, or another process has it. */
export async function claimGrant(db: Db, key: GrantKey, now: Date): Promise<Grant | undefined> {
  const [grant] = await db
    .update(roleGrants)
    .set({ claimedUntil: laterBy(now, CLAIM_MS), attempts: sql`${roleGrants.attempts} + 1` })
    .where(and(at(key), isClaimable(now)))
    .returning();
  return grant;
}

/**
 * Ends a claim by replacing the grant with `next`, or deleting it. When a use has added to the grant meanwhile, this
 * only lets go of it and returns false: it is due again, and asking Discord twice does no harm.
 */
export async function settleGrant(db: Db, claimed: Grant, next: Grant | undefined): Promise<boolean> {
  const stillClaimed = and(at(claimed), eq(roleGrants.claimedUntil, claimed.claimedUntil as Date));
  const unchanged = and(stillClaimed, eq(roleGrants.operation, claimed.operation));
  const settled = await (next
    ? db
        .update(roleGrants)
        .set({ ...next, claimedUntil: null })
        .where(unchanged)
        .returning()
    : db.delete(roleGrants).where(unchanged).returning());
  if (settled.length === 0) await db.update(roleGrants).set({ claimedUntil: null }).where(stillClaimed);
  return settled.length > 0;
}

function isClaimable(now: Date): SQL | undefined {
  return and(lte(roleGrants.dueAt, now), or(isNull(roleGrants.claimedUntil), lte(roleGrants.claimedUntil, now)));
}

function ofAccount({ guildId, userId }: AccountId): SQL | undefined {
  return and(eq(roleGrants.guildId, guildId), eq(roleGrants.userId, userId));
}

function at(key: GrantKey): SQL | undefined {
  return and(ofAccount(key), eq(roleGrants.roleId, key.roleId));
}
