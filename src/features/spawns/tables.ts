import { boolean, index, integer, jsonb, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import type { BundleJson } from '../../kernel/bundle.ts';
import { identifier } from '../../platform/db/database.ts';

/** One that is won is kept for its proof. One that nobody claims is deleted. */
export const spawns = pgTable(
  'spawns',
  {
    guildId: identifier('guild_id').notNull(),
    /** The id of the message or interaction that brought it. */
    id: identifier('id').notNull(),
    channelId: identifier('channel_id').notNull(),
    box: identifier('box').notNull(),
    catalogVersion: integer('catalog_version').notNull(),
    /** Must reach no message, log or export until the spawn has closed. */
    secret: text('secret').notNull(),
    drops: jsonb('drops').$type<BundleJson>().notNull(),
    seconds: integer('seconds').notNull(),
    /** Null until it is posted. Claims are timed from this id, which holds Discord's time. */
    messageId: identifier('message_id'),
    /** When it was drawn, and then when it was posted, by the host's clock. */
    at: timestamp('at', { withTimezone: true }).notNull(),
    /** Null while it is open. Then those of all its claims, in order. */
    tickets: jsonb('tickets').$type<readonly string[]>(),
    winnerId: identifier('winner_id'),
    isPaid: boolean('is_paid').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.id] }),
    index('spawns_by_winner').on(table.guildId, table.winnerId),
  ],
);

/** Who has claimed a spawn that is still open. */
export const spawnClaims = pgTable(
  'spawn_claims',
  {
    guildId: identifier('guild_id').notNull(),
    spawn: identifier('spawn').notNull(),
    userId: identifier('user_id').notNull(),
    /** The id of the press. It stands for the claim in a proof, which then names nobody. */
    ticket: identifier('ticket').notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.spawn, table.userId] })],
);

/** What all processes must agree on about a server's spawns. */
export const spawners = pgTable('spawners', {
  guildId: identifier('guild_id').primaryKey(),
  /** When chat last brought one. */
  lastAt: timestamp('last_at', { withTimezone: true }),
  /** The channel that the owner has been told of, until a post there succeeds. */
  blockedChannel: identifier('blocked_channel'),
});
