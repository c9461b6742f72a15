import { randomUUID } from 'node:crypto';
import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { Game } from '../../engine/game/game.ts';
import { ERASED_USER, type PersonalTable } from '../../engine/game/personal-data.ts';
import type { Actor } from '../../engine/game/player.ts';
import { ofTask } from '../../engine/outbox/outbox.ts';
import { outbox } from '../../engine/outbox/tables.ts';
import { defineTask } from '../../engine/outbox/task.ts';
import type { Db } from '../../platform/db/database.ts';
import { type ActionDetails, adminActions } from './tables.ts';

/** An admin's request, or the command line's, which has no user. */
export type Author = Pick<Actor, 'guildId'> & Partial<Pick<Actor, 'userId' | 'requestId'>>;

export type AdminAction = typeof adminActions.$inferSelect;

/** Posts the action whose request id is its key. */
export const adminLogTask = defineTask('admin-log', { isInOrder: true });

/** Call it in the transaction that makes the change. False when this request has been recorded before. */
export async function recordAdminAction(
  game: Game,
  tx: Db,
  author: Author,
  details: ActionDetails,
  at: Date,
): Promise<boolean> {
  const { guildId, userId: adminId = null, requestId = randomUUID() } = author;
  const recorded = await tx
    .insert(adminActions)
    .values({ guildId, requestId, adminId, deed: details, at })
    .onConflictDoNothing()
    .returning({ requestId: adminActions.requestId });
  if (recorded.length === 0) return false;
  await game.outbox.add(tx, adminLogTask({ guildId, key: requestId, payload: {}, dueAt: at }), requestId);
  return true;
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

const task = { guildId: adminActions.guildId, kind: adminLogTask.kind, key: adminActions.requestId };
const subject = sql`${adminActions.deed} ->> 'user'`;

/** The log belongs to the server, so an erased admin or player is only taken out of it. */
export const personalActions: PersonalTable = {
  table: adminActions,
  users: [adminActions.adminId, subject],
  derived: { pending: isNotNull(ofTask(outbox.key, task)) },
  async erase(tx, rows, { userId }) {
    const withoutUser = sql`${adminActions.deed} || jsonb_build_object('user', ${ERASED_USER}::text)`;
    await tx
      .update(adminActions)
      .set({ deed: withoutUser })
      .where(and(rows, eq(subject, userId)));
    await tx.update(adminActions).set({ adminId: ERASED_USER }).where(rows);
  },
};
