import { doublePrecision, integer, jsonb, pgTable, primaryKey, timestamp } from 'drizzle-orm/pg-core';
import { identifier } from '../../platform/db/database.ts';

const board = { guildId: identifier('guild_id').notNull(), board: identifier('board').notNull() };

/** The top of a large server's board, as last counted. */
export const boardLeaders = pgTable(
  'board_leaders',
  { ...board, userId: identifier('user_id').notNull(), score: doublePrecision('score').notNull() },
  (table) => [primaryKey({ columns: [table.guildId, table.board, table.userId] })],
);

/** Every score of that count, with no names, in pages: one page gives anyone's rank. */
export const boardScores = pgTable(
  'board_scores',
  {
    ...board,
    /** The page ranks scores from this one up to the next page's. Zero for the last page. */
    lowest: doublePrecision('lowest').notNull(),
    /** How many scores come before the page. */
    ahead: integer('ahead').notNull(),
    /** Highest first. */
    scores: jsonb('scores').$type<readonly number[]>().notNull(),
    catalogVersion: integer('catalog_version').notNull(),
    countedAt: timestamp('counted_at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.board, table.lowest] })],
);
