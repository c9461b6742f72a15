import { and, eq } from 'drizzle-orm';
import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import { requireUnpaused } from '../../engine/game/self-limits.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import { timeOfId } from '../../kernel/calendar.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { Queues } from '../../platform/queues.ts';
import { isInTime, spawnFull, spawnOver } from './rules.ts';
import { claimsOn, lockSpawn, storePost } from './store.ts';
import { spawnClaims } from './tables.ts';

export interface Entry {
  readonly ticket: string;
  readonly isRepeat: boolean;
  /** So far, this one included. */
  readonly claims: number;
  readonly endsAt: Date;
}

/**
 * A crowd would wait for the spawn's row anyway, and waiting here leaves the database's connections to other servers.
 * The draw joins the same queue, behind every claim that has arrived.
 */
export const queuesOf = cachedFor((_game: Game) => new Queues());

/** Enters the member in the draw, once. Only a win enrols one who has never played. */
export function claimSpawn(game: Game, actor: Actor, id: string): Promise<Entry> {
  const { guildId, userId, requestId: ticket, originId = ticket } = actor;
  return queuesOf(game).run(guildId, async () => {
    const player = await game.findPlayer(actor);
    if (player) requireUnpaused(player);
    return game.db.transaction(async (tx) => {
      const spawn = (await holdServer(tx, guildId)) && (await lockSpawn(tx, { guildId, id }));
      if (!spawn || spawn.tickets) throw spawnOver();
      // A press can come before the post is stored, or after a crash that lost it.
      if (spawn.messageId === null) await storePost(tx, spawn, originId, game.clock());
      const messageId = spawn.messageId ?? originId;
      if (!isInTime(spawn, messageId, ticket)) throw spawnOver();

      const endsAt = new Date(timeOfId(messageId) + spawn.seconds * 1_000);
      const added = await tx
        .insert(spawnClaims)
        .values({ guildId, spawn: id, userId, ticket })
        .onConflictDoNothing()
        .returning();
      const claims = await tx.$count(spawnClaims, claimsOn(spawn));
      if (claims > LIMITS.claimsPerSpawn) throw spawnFull();
      const theirs = and(claimsOn(spawn), eq(spawnClaims.userId, userId));
      const [claim] = added.length > 0 ? added : await tx.select().from(spawnClaims).where(theirs);
      if (!claim) throw spawnOver();
      return { ticket: claim.ticket, isRepeat: claim.ticket !== ticket, claims, endsAt };
    });
  });
}
