import { and, eq, gt, isNull, lte, ne, or, type SQL } from 'drizzle-orm';
import { laterBy, latestBelievable } from '../../kernel/calendar.ts';
import type { Db } from '../../platform/db/database.ts';
import { byTicket, winningTicket } from '../../rules/drops/spawn.ts';
import type { Spawn, SpawnId } from './rules.ts';
import { spawnClaims, spawners, spawns } from './tables.ts';

export function named({ guildId, id }: SpawnId): SQL | undefined {
  return and(eq(spawns.guildId, guildId), eq(spawns.id, id));
}

export function claimsOn({ guildId, id }: SpawnId): SQL | undefined {
  return and(eq(spawnClaims.guildId, guildId), eq(spawnClaims.spawn, id));
}

export async function findSpawn(db: Db, id: SpawnId): Promise<Spawn | undefined> {
  const [spawn] = await db.select().from(spawns).where(named(id));
  return spawn;
}

/** Claims and the draw take turns at this row, so a claim is in the draw or is refused. */
export async function lockSpawn(tx: Db, id: SpawnId): Promise<Spawn | undefined> {
  const [spawn] = await tx.select().from(spawns).where(named(id)).for('update');
  return spawn;
}

/** Only the first message counts. */
export async function storePost(db: Db, id: SpawnId, messageId: string, at: Date): Promise<void> {
  await db
    .update(spawns)
    .set({ messageId, at })
    .where(and(named(id), isNull(spawns.messageId)));
}

/** Draws the winner of a locked spawn, and forgets who else claimed it. */
export async function closeSpawn(tx: Db, spawn: Spawn): Promise<Spawn> {
  const claims = await tx.delete(spawnClaims).where(claimsOn(spawn)).returning();
  const tickets = claims.map(({ ticket }) => ticket).sort(byTicket);
  const drawn = tickets.length > 0 && winningTicket(spawn.secret, tickets);
  const result = { tickets, winnerId: claims.find(({ ticket }) => ticket === drawn)?.userId ?? null };
  await tx.update(spawns).set(result).where(named(spawn));
  return { ...spawn, ...result };
}

/** Takes the server's turn to have a spawn from chat. If it is too soon, says when the last one was. */
export async function takeTurn(
  tx: Db,
  guildId: string,
  now: Date,
  gapMs: number,
): Promise<{ isTaken: boolean; lastAt: Date }> {
  const { lastAt } = spawners;
  const taken = await tx
    .insert(spawners)
    .values({ guildId, lastAt: now })
    .onConflictDoUpdate({
      target: spawners.guildId,
      set: { lastAt: now },
      setWhere: or(isNull(lastAt), lte(lastAt, laterBy(now, -gapMs)), gt(lastAt, latestBelievable(now))),
    })
    .returning();
  const [row] = taken.length > 0 ? taken : await tx.select().from(spawners).where(eq(spawners.guildId, guildId));
  return { isTaken: taken.length > 0, lastAt: row?.lastAt ?? now };
}

/** False when that was known already. */
export async function markBlocked(tx: Db, { guildId, channelId }: Spawn): Promise<boolean> {
  const { blockedChannel } = spawners;
  const marked = await tx
    .insert(spawners)
    .values({ guildId, blockedChannel: channelId })
    .onConflictDoUpdate({
      target: spawners.guildId,
      set: { blockedChannel: channelId },
      setWhere: or(isNull(blockedChannel), ne(blockedChannel, channelId)),
    })
    .returning();
  return marked.length > 0;
}

export async function markUnblocked(tx: Db, { guildId, channelId }: Spawn): Promise<void> {
  await tx
    .update(spawners)
    .set({ blockedChannel: null })
    .where(and(eq(spawners.guildId, guildId), eq(spawners.blockedChannel, channelId)));
}
