import { sql } from 'drizzle-orm';
import { bigint, check, integer, jsonb, pgTable, primaryKey, text, timestamp, unique } from 'drizzle-orm/pg-core';
import type { Json, JsonObject } from '../../kernel/json.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { identifier } from '../../platform/db/database.ts';

const account = { guildId: identifier('guild_id').notNull(), userId: identifier('user_id').notNull() };

export const accounts = pgTable(
  'accounts',
  {
    ...account,
    /** The number of the account's latest operation. A commit succeeds only on the version that it read. */
    version: integer('version').notNull(),
    /** Drawn at random by each commit. A database that goes back to an earlier copy repeats versions, but not these. */
    stamp: bigint('stamp', { mode: 'number' }).notNull().default(0),
    /** Small facts that must change together with holdings, each under a key of its own. */
    state: jsonb('state').$type<JsonObject>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.userId] })],
);

/** Wallet and inventory alike. A row stays at zero, which records that the thing was once held. */
export const holdings = pgTable(
  'holdings',
  {
    ...account,
    asset: identifier('asset').notNull(),
    quantity: bigint('quantity', { mode: 'number' }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.userId, table.asset] }),
    check('holdings_quantity_range', sql`${table.quantity} between 0 and ${sql.raw(String(LIMITS.holding))}`),
  ],
);

export const operations = pgTable(
  'operations',
  {
    ...account,
    number: integer('number').notNull(),
    /** Names the intent, so that a repeat finds this row and does nothing. */
    key: identifier('key').notNull(),
    kind: text('kind').notNull(),
    catalogVersion: integer('catalog_version').notNull(),
    outcome: jsonb('outcome').$type<Json>().notNull(),
    at: timestamp('at', { withTimezone: true }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.userId, table.number] }),
    unique('operations_key').on(table.guildId, table.userId, table.key),
  ],
);

/** Append-only: what each operation did to each holding. */
export const entries = pgTable(
  'entries',
  {
    ...account,
    operation: integer('operation').notNull(),
    asset: identifier('asset').notNull(),
    spent: bigint('spent', { mode: 'number' }).notNull(),
    gained: bigint('gained', { mode: 'number' }).notNull(),
    balance: bigint('balance', { mode: 'number' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.userId, table.operation, table.asset] })],
);
