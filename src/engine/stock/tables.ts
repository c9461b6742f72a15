import { integer, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { identifier } from '../../platform/db/database.ts';

/** Counts what was sold, not what is left, so that a new catalog's `stock` applies at once. */
export const stockSold = pgTable(
  'stock_sold',
  {
    guildId: identifier('guild_id').notNull(),
    /** A thing's id, or `pack:` and a pack's. */
    offer: identifier('offer').notNull(),
    /** The day on which the count began; 0 for stock that is never renewed. */
    since: integer('since').notNull(),
    sold: integer('sold').notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.offer] })],
);
