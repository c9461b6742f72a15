import { randomUUID } from 'node:crypto';
import type { Db } from '../../db/database.ts';
import type { Actor } from '../../game/player.ts';
import type { Deed } from './deed.ts';
import { adminActions } from './tables.ts';

/** An admin's request, or the command line's, which has no user. */
export type Author = Pick<Actor, 'guildId'> & Partial<Pick<Actor, 'userId' | 'requestId'>>;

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
