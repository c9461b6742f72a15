import { bigint, index, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { identifier } from '../../platform/db/database.ts';

/** Each player's largest payout in each currency, so that a ranking reads no games. */
export const bestDeals = pgTable(
  'best_deals',
  {
    guildId: identifier('guild_id').notNull(),
    userId: identifier('user_id').notNull(),
    currency: identifier('currency').notNull(),
    payout: bigint('payout', { mode: 'number' }).notNull(),
    tableName: text('table_name').notNull(),
    at: timestamp('at', { withTimezone: true }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.userId, table.currency] }),
    index('best_deals_ranking').on(
      table.guildId,
      table.currency,
      table.payout.desc().nullsFirst(),
      table.at,
      table.userId,
    ),
  ],
);
