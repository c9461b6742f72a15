import { bigint, boolean, index, integer, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { identifier } from '../../platform/db/database.ts';

/** Stored for good: only add members. */
export type Stage = 'previewed' | 'applying' | 'applied' | 'undoing' | 'undone' | 'discarded';

export const balanceImports = pgTable(
  'balance_imports',
  {
    guildId: identifier('guild_id').notNull(),
    /** The request that brought the file. */
    id: identifier('id').notNull(),
    currency: identifier('currency').notNull(),
    adds: boolean('adds').notNull(),
    members: integer('members').notNull(),
    stage: text('stage').$type<Stage>().notNull(),
    /** How many of its rows this stage has been through. */
    done: integer('done').notNull().default(0),
    /** How many of those could not move in full, as a balance stays between 0 and the limit. */
    short: integer('short').notNull().default(0),
    /** When it can no longer be applied or undone, and is deleted. One that is under way is finished first. */
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.id] })],
);

export const importedBalances = pgTable(
  'imported_balances',
  {
    guildId: identifier('guild_id').notNull(),
    importId: identifier('import_id').notNull(),
    /** Counts from 0, in order of user id. An erasure leaves a gap. */
    position: integer('position').notNull(),
    userId: identifier('user_id').notNull(),
    amount: bigint('amount', { mode: 'number' }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.importId, table.position] }),
    // The user comes first, so that no plan takes this index to walk through an import.
    index('imported_balances_by_user').on(table.userId, table.guildId),
  ],
);

export type BalanceImport = typeof balanceImports.$inferSelect;
