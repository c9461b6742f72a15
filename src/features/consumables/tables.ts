import { bigint, boolean, integer, jsonb, pgTable, primaryKey, timestamp } from 'drizzle-orm/pg-core';
import type { BundleJson } from '../../kernel/bundle.ts';
import { identifier } from '../../platform/db/database.ts';

/**
 * A role that the bot still has to give, or to take away. A role that the member got in any other way has no row,
 * so it is never taken.
 */
export const roleGrants = pgTable(
  'role_grants',
  {
    guildId: identifier('guild_id').notNull(),
    userId: identifier('user_id').notNull(),
    roleId: identifier('role_id').notNull(),
    /** The latest use that added to this grant. */
    operation: integer('operation').notNull(),
    /** Time paid for that has not begun: it starts once Discord has given the role. */
    owedMs: bigint('owed_ms', { mode: 'number' }).notNull(),
    owedForGood: boolean('owed_for_good').notNull(),
    /** The items spent on what is owed. Null when any of them also gave something else. */
    returnable: jsonb('returnable').$type<BundleJson>(),
    /** The end of the time that has begun. */
    endsAt: timestamp('ends_at', { withTimezone: true }),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.userId, table.roleId] })],
);
