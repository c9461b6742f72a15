import { eq, sql } from 'drizzle-orm';
import { isArtAmong } from '../../engine/art/reading.ts';
import { art } from '../../engine/art/tables.ts';
import type { Game } from '../../engine/game/game.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import type { PreparedArt } from './prepare.ts';
import { artFull } from './refusals.ts';
import { sweepAfter } from './sweep.ts';

/** Stores a picture, once, and returns its hash. It is swept away in two days unless a version names it by then. */
export async function storeArt(game: Game, guildId: string, prepared: PreparedArt): Promise<string> {
  const { hash, bytes, thumbnail } = prepared;
  if ((await missingArt(game, guildId, [hash])).length === 0) return hash;
  const [size, wantedAt] = [bytes.length + (thumbnail?.length ?? 0), game.clock()];
  const isStored = await game.db.transaction(async (tx) => {
    if (!(await holdServer(tx, guildId))) return false;
    // Two uploads must not both take the last of the room.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`art ${guildId}`}, 0))`);
    await tx.insert(art).values({ guildId, hash, bytes, thumbnail, size, wantedAt }).onConflictDoNothing();
    if ((await artUsage({ db: tx }, guildId)).bytes > game.artMebibytes * 2 ** 20) {
      throw artFull({ mebibytes: game.artMebibytes });
    }
    await game.outbox.add(tx, sweepAfter(guildId, wantedAt));
    return true;
  });
  // A server that nobody has played in has no row yet.
  return isStored ? hash : game.server(guildId).then(() => storeArt(game, guildId, prepared));
}

/** Those of these pictures that the server lacks. The others are spared by the sweep for longer than a preview lasts. */
export async function missingArt(game: Game, guildId: string, hashes: readonly string[]): Promise<string[]> {
  if (hashes.length === 0) return [];
  const found = await game.db
    .update(art)
    .set({ wantedAt: game.clock() })
    .where(isArtAmong(guildId, hashes))
    .returning({ hash: art.hash });
  const stored = new Set(found.map(({ hash }) => hash));
  return hashes.filter((hash) => !stored.has(hash));
}

export interface ArtUsage {
  readonly pictures: number;
  readonly bytes: number;
}

export async function artUsage({ db }: Pick<Game, 'db'>, guildId: string): Promise<ArtUsage> {
  const [usage] = await db
    .select({ pictures: sql`count(*)`.mapWith(Number), bytes: sql`coalesce(sum(${art.size}), 0)`.mapWith(Number) })
    .from(art)
    .where(eq(art.guildId, guildId));
  return usage as ArtUsage;
}
