import { integer, json, jsonb, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import type { JsonObject } from '../core/json.ts';
import { identifier } from '../db/columns.ts';
import type { CatalogDocument } from './format.ts';

/** Ids that are no longer defined, under the last version that did define them. */
export type Retirements = readonly { readonly version: number; readonly ids: readonly string[] }[];

export const guilds = pgTable('guilds', {
  guildId: identifier('guild_id').primaryKey(),
  catalogVersion: integer('catalog_version').notNull(),
  /** Copied from the current version, so that the one read of an action can find it compiled in memory. */
  catalogDigest: text('catalog_digest').notNull(),
  settings: jsonb('settings').$type<JsonObject>().notNull().default({}),
});

export const catalogVersions = pgTable(
  'catalog_versions',
  {
    guildId: identifier('guild_id').notNull(),
    version: integer('version').notNull(),
    digest: text('digest').notNull(),
    /** `json`, not `jsonb`: the order in which the owner wrote keys is kept. */
    document: json('document').$type<CatalogDocument>().notNull(),
    retired: jsonb('retired').$type<Retirements>().notNull(),
    /** The admin who applied it; null from the command line or for a server's first catalog. */
    appliedBy: identifier('applied_by'),
    appliedAt: timestamp('applied_at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.version] })],
);
