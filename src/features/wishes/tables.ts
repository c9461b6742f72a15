import { index, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { identifier } from '../../platform/db/database.ts';

/** Finds who wishes for a thing. Each row is written in the commit that changes its player's own list. */
export const wishes = pgTable(
  'wishes',
  {
    guildId: identifier('guild_id').notNull(),
    thing: identifier('thing').notNull(),
    userId: identifier('user_id').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.thing, table.userId] }),
    index('wishes_by_user').on(table.guildId, table.userId),
  ],
);
