import { jsonb, pgTable, primaryKey, timestamp } from 'drizzle-orm/pg-core';
import { identifier } from '../../platform/db/database.ts';
import type { Deed } from './deed.ts';

export const adminActions = pgTable(
  'admin_actions',
  {
    guildId: identifier('guild_id').notNull(),
    /** The interaction's id, so that one delivered twice is recorded once. */
    requestId: identifier('request_id').notNull(),
    /** Null from the command line. */
    adminId: identifier('admin_id'),
    deed: jsonb('deed').$type<Deed>().notNull(),
    at: timestamp('at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.requestId] })],
);
