import { boolean, integer, pgTable, primaryKey, timestamp } from 'drizzle-orm/pg-core';
import { binary, identifier } from '../../platform/db/database.ts';

/** A server's pictures, each once, however many things and versions name it. */
export const art = pgTable(
  'art',
  {
    guildId: identifier('guild_id').notNull(),
    /** The SHA-256 of `bytes`, which is what a catalog's `art` holds. */
    hash: identifier('hash').notNull(),
    /** WebP. */
    bytes: binary('bytes').notNull(),
    /** A copy that is quicker to read, for pictures of many cards. Null when `bytes` is no larger. */
    thumbnail: binary('thumbnail'),
    /** Of both, as counted against the quota. */
    size: integer('size').notNull(),
    /** When it was last uploaded, or named in a preview. */
    wantedAt: timestamp('wanted_at', { withTimezone: true }).notNull(),
    /** A sweep has found it in a version, so it stays for good. */
    isKept: boolean('is_kept').notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.hash] })],
);
