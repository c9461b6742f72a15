import { index, integer, jsonb, pgTable, primaryKey, timestamp } from 'drizzle-orm/pg-core';
import type { JsonObject } from '../../kernel/json.ts';
import { identifier } from '../../platform/db/database.ts';

/** What is still to be done outside the database. A row is written with the commit that calls for it. */
export const outbox = pgTable(
  'outbox',
  {
    guildId: identifier('guild_id').notNull(),
    kind: identifier('kind').notNull(),
    key: identifier('key').notNull(),
    /** The player whose erasure cancels it, if any. */
    userId: identifier('user_id'),
    payload: jsonb('payload').$type<JsonObject>().notNull(),
    addedAt: timestamp('added_at', { withTimezone: true }).notNull(),
    /** Never before `claimedUntil`, so it alone says when a row may be taken. */
    dueAt: timestamp('due_at', { withTimezone: true }).notNull(),
    /** When `dueAt` was last put off, which shows if the clock was wrong then. */
    scheduledAt: timestamp('scheduled_at', { withTimezone: true }).notNull(),
    attempts: integer('attempts').notNull().default(0),
    /** One process at a time works on a row. If it dies, its claim runs out. */
    claimedUntil: timestamp('claimed_until', { withTimezone: true }),
    /** Goes up when the task is added again, which an attempt under way must not count as done. */
    revision: integer('revision').notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.kind, table.key] }), index('outbox_due').on(table.dueAt)],
);
