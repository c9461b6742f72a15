import { randomUUID } from 'node:crypto';
import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { Catalog } from '../../catalog/catalog.ts';
import { guilds } from '../../catalog/tables.ts';
import type { Game } from '../../engine/game/game.ts';
import { ERASED_USER, type PersonalTable } from '../../engine/game/personal-data.ts';
import type { Actor } from '../../engine/game/player.ts';
import { ofTask } from '../../engine/outbox/outbox.ts';
import { outbox } from '../../engine/outbox/tables.ts';
import { defineTask, type TaskId } from '../../engine/outbox/task.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Deed } from './deed.ts';
import { adminChannelSetting } from './settings/rules.ts';
import { adminActions } from './tables.ts';

/** An admin's request, or the command line's, which has no user. */
export type Author = Pick<Actor, 'guildId'> & Partial<Pick<Actor, 'userId' | 'requestId'>>;

export type AdminAction = typeof adminActions.$inferSelect;

/** Posts the action whose request id is its key. */
export const adminLogTask = defineTask('admin-log', { isInOrder: true });

/** Call it in the transaction that does the deed. False when this request has been recorded before. */
export async function recordAdminAction(game: Game, tx: Db, author: Author, deed: Deed, at: Date): Promise<boolean> {
  const { guildId, userId: adminId = null, requestId = randomUUID() } = author;
  const recorded = await tx
    .insert(adminActions)
    .values({ guildId, requestId, adminId, deed, at })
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

/** The command line cannot tell a bot what it has recorded, so this has the bot look. */
export function checkAdminLog(game: Game, guildId: string): void {
  game.outbox.check({ guildId, kind: adminLogTask.kind });
}

export interface LogPost {
  readonly channelId: string;
  readonly catalog: Catalog;
  readonly action: AdminAction;
}

/** `undefined` where there is no admin channel. */
export async function logPostOf(game: Game, { guildId, key }: TaskId): Promise<LogPost | undefined> {
  const [found] = await game.db
    .select({ action: adminActions, guild: guilds })
    .from(adminActions)
    .innerJoin(guilds, eq(guilds.guildId, adminActions.guildId))
    .where(and(eq(adminActions.guildId, guildId), eq(adminActions.requestId, key)));
  const channelId = found && adminChannelSetting.read(found.guild.settings);
  if (!channelId) return undefined;
  const { catalogVersion: version, catalogDigest: digest } = found.guild;
  return { channelId, catalog: await game.catalogs.load({ guildId, version, digest }), action: found.action };
}

const task = { guildId: adminActions.guildId, kind: adminLogTask.kind, key: adminActions.requestId };
const subject = sql`${adminActions.deed} ->> 'user'`;

/** The log belongs to the server, so an erased admin or player is only taken out of it. */
export const personalActions: PersonalTable = {
  table: adminActions,
  users: [adminActions.adminId, subject],
  derived: { pending: isNotNull(ofTask(outbox.key, task)) },
  async erase(tx, rows, { userId }) {
    const deed = sql`${adminActions.deed} || jsonb_build_object('user', ${ERASED_USER}::text)`;
    await tx
      .update(adminActions)
      .set({ deed })
      .where(and(rows, eq(subject, userId)));
    await tx.update(adminActions).set({ adminId: ERASED_USER }).where(rows);
  },
};
