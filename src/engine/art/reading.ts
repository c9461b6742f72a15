import { and, eq, type SQL, sql } from 'drizzle-orm';
import { type Db, isAmong } from '../../platform/db/database.ts';
import { art } from './tables.ts';

export type ArtSize = 'full' | 'thumbnail';

export function isArtAmong(guildId: string, hashes: readonly string[]): SQL | undefined {
  return and(eq(art.guildId, guildId), isAmong(art.hash, hashes));
}

/** The WebP of each of these pictures that the server has, by hash. */
export async function readArt(
  { db }: { readonly db: Db },
  guildId: string,
  hashes: readonly string[],
  size: ArtSize = 'full',
): Promise<Map<string, Uint8Array>> {
  if (hashes.length === 0) return new Map();
  const bytes = size === 'full' ? art.bytes : sql<Uint8Array>`coalesce(${art.thumbnail}, ${art.bytes})`;
  const rows = await db.select({ hash: art.hash, bytes }).from(art).where(isArtAmong(guildId, hashes));
  return new Map(rows.map((row) => [row.hash, row.bytes]));
}
