import { randomUUID } from 'node:crypto';
import { and, desc, eq, sql } from 'drizzle-orm';
import { ERASED_USER, type PersonalTable } from '../../engine/game/personal-data.ts';
import type { Actor } from '../../engine/game/player.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Deed } from './deed.ts';
import { adminActions } from './tables.ts';

/** An admin's request, or the command line's, which has no user. */
export type Author = Pick<Actor, 'guildId'> & Partial<Pick<Actor, 'userId' | 'requestId'>>;

export type AdminAction = typeof adminActions.$inferSelect;

/**
 * Call it in the transaction that does the deed. False when this request has been recorded before. The admin
 * wrappers post what has been recorded to the admin channel.
 */
export async function recordAdminAction(tx: Db, author: Author, deed: Deed, at: Date): Promise<boolean> {
  const { guildId, userId: adminId = null, requestId = randomUUID() } = author;
  const recorded = await tx
    .insert(adminActions)
    .values({ guildId, requestId, adminId, deed, at })
    .onConflictDoNothing()
    .returning({ requestId: adminActions.requestId });
  return recorded.length === 1;
}

export async function isRecorded(db: Db, { guildId, requestId }: Actor): Promise<boolean> {
  return (
    (await db.$count(adminActions, and(eq(adminActions.guildId, guildId), eq(adminActions.requestId, requestId)))) > 0
  );
}

/** Newest first. */
export async function listAdminActions(db: Db, guildId: string, skip: number, most: number): Promise<AdminAction[]> {
  return db
    .select()
    .from(adminActions)
    .where(eq(adminActions.guildId, guildId))
    .orderBy(desc(adminActions.at), desc(adminActions.requestId))
    .offset(skip)
    .limit(most);
}

/** Oldest first. Each action is handed out once, to one process. */
export async function takePendingActions(db: Db, guildId: string): Promise<AdminAction[]> {
  const taken = await db
    .update(adminActions)
    .set({ pending: false })
    .where(and(eq(adminActions.guildId, guildId), eq(adminActions.pending, true)))
    .returning();
  return taken.sort((a, b) => a.at.getTime() - b.at.getTime());
}

const subject = sql`${adminActions.deed} ->> 'user'`;

/** The log belongs to the server, so an erased admin or player is only taken out of it. */
export const personalActions: PersonalTable = {
  table: adminActions,
  users: [adminActions.adminId, subject],
  async erase(tx, rows, { userId }) {
    const deed = sql`${adminActions.deed} || jsonb_build_object('user', ${ERASED_USER}::text)`;
    await tx
      .update(adminActions)
      .set({ deed })
      .where(and(rows, eq(subject, userId)));
    await tx.update(adminActions).set({ adminId: ERASED_USER }).where(rows);
  },
};
