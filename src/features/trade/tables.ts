import { index, integer, jsonb, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import type { BundleJson } from '../../kernel/bundle.ts';
import { identifier } from '../../platform/db/database.ts';

export const tradeOffers = pgTable(
  'trade_offers',
  {
    guildId: identifier('guild_id').notNull(),
    /** The id of the interaction that made it. */
    id: identifier('id').notNull(),
    makerId: identifier('maker_id').notNull(),
    invitedId: identifier('invited_id').notNull(),
    /** What the maker gives. */
    offered: jsonb('offered').$type<BundleJson>().notNull(),
    /** What the invited player gives. */
    asked: jsonb('asked').$type<BundleJson>().notNull(),
    revision: integer('revision').notNull(),
    /** The lines that the proposer has changed since the other player last did, and what each was before. */
    changes: jsonb('changes')
      .$type<readonly { side: 'offered' | 'asked'; id: string; was: number }[]>()
      .notNull()
      .default([]),
    /** Whoever wrote this revision, and so has accepted it. */
    proposerId: identifier('proposer_id').notNull(),
    /** Kept because settlement checks both players' time in the server, and only one is there to be asked. */
    proposerJoinedAt: timestamp('proposer_joined_at', { withTimezone: true }),
    /** An offer that expires stays `open`. */
    status: text('status', { enum: ['open', 'settled', 'declined', 'withdrawn'] }).notNull(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.id] }),
    index('trade_offers_maker').on(table.guildId, table.makerId),
    index('trade_offers_invited').on(table.guildId, table.invitedId),
  ],
);
