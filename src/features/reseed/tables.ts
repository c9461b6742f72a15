import { integer, json, jsonb, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import type { Summary } from '../../catalog/tables.ts';
import { identifier } from '../../platform/db/database.ts';
import type { FetchFault } from './fetching/request.ts';

/** A checked catalog that waits for "Apply". */
export const catalogDrafts = pgTable(
  'catalog_drafts',
  {
    guildId: identifier('guild_id').notNull(),
    /** The request that made the preview. */
    id: identifier('id').notNull(),
    /** The version that it was compared with, and the only one that it may replace. */
    basedOn: integer('based_on').notNull(),
    /** JSON. Null once applied: the row then stays only to answer a second click. */
    document: text('document'),
    summary: jsonb('summary').$type<Summary>().notNull(),
    /** What its way in was asked for, if that can be done again on a newer version. */
    asked: json('asked'),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.id] })],
);

/** An `image` address that has been tried, so that it is asked for once. It has either a picture or a fault. */
export const artAddresses = pgTable(
  'art_addresses',
  {
    guildId: identifier('guild_id').notNull(),
    address: text('address').notNull(),
    art: identifier('art'),
    fault: text('fault').$type<FetchFault>(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.address] })],
);
