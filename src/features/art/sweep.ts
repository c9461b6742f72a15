import { and, desc, eq, lte, min, not, sql } from 'drizzle-orm';
import { catalogVersions, isVersion } from '../../catalog/tables.ts';
import { art } from '../../engine/art/tables.ts';
import type { Game } from '../../engine/game/game.ts';
import { defineTask, type Progress, type Task } from '../../engine/outbox/task.ts';

/** Twice as long as a preview lasts, so that nothing which can still be applied loses its art. */
const SPARED_MS = 48 * 3_600_000;

export const artSweep = defineTask<Record<string, never>>('art-sweep');

/** One task for each day of uploads, so that new ones do not put off the sweep of the old. */
export function sweepAfter(guildId: string, wantedAt: Date): Task {
  const key = wantedAt.toISOString().slice(0, 10);
  return artSweep({ guildId, key, payload: {}, dueAt: new Date(wantedAt.getTime() + SPARED_MS) });
}

/** Deletes the pictures of previews that were never applied. What any version names stays, for a rollback. */
export async function sweepArt({ db, clock, turns }: Game, guildId: string): Promise<Progress> {
  const isLoose = and(eq(art.guildId, guildId), not(art.isKept));
  const isOverdue = and(isLoose, lte(art.wantedAt, new Date(clock().getTime() - SPARED_MS)));
  const versions = await db
    .select({ version: catalogVersions.version })
    .from(catalogVersions)
    .where(eq(catalogVersions.guildId, guildId))
    .orderBy(desc(catalogVersions.version));
  for (const { version } of versions) {
    if ((await db.$count(art, isLoose)) === 0) return 'done';
    const named = sql`
      select (regexp_matches(${catalogVersions.document}::text, '"art": ?"([0-9a-f]{64})"', 'g'))[1]
      from ${catalogVersions} where ${isVersion(guildId, version)}`;
    await turns.take(guildId, async () => {
      await db
        .update(art)
        .set({ isKept: true })
        .where(and(isLoose, sql`${art.hash} in (${named})`));
    });
  }
  await db.delete(art).where(isOverdue);
  const [left] = await db
    .select({ oldest: min(art.wantedAt) })
    .from(art)
    .where(isLoose);
  return left?.oldest ? sweepAfter(guildId, left.oldest).dueAt : 'done';
}
