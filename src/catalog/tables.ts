import { and, eq, type SQL, sql } from 'drizzle-orm';
import { integer, json, jsonb, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import type { JsonObject } from '../kernel/json.ts';
import { identifier } from '../platform/db/database.ts';
import type { CatalogDocument } from './format.ts';
import type { PastPrice } from './past-prices.ts';

/** Ids that are no longer defined, under the last version that did define them. */
export type Retirements = readonly { readonly version: number; readonly ids: readonly string[] }[];

/** Where a version came from. */
export type Origin =
  | { readonly kind: 'default' }
  | { readonly kind: 'files'; readonly names: readonly string[] }
  | { readonly kind: 'preset'; readonly id: string; readonly sheet?: string }
  | { readonly kind: 'rollback'; readonly to: number }
  | { readonly kind: 'import' | 'edit'; readonly name: string }
  /** The version before, with the pictures that were fetched for it. */
  | { readonly kind: 'fetch' };

/** What a list of versions shows, kept beside each so that no document has to be read for it. */
export interface Summary {
  readonly name: string;
  readonly origin: Origin;
  readonly added: number;
  readonly changed: number;
  readonly retired: number;
}

export const guilds = pgTable('guilds', {
  guildId: identifier('guild_id').primaryKey(),
  catalogVersion: integer('catalog_version').notNull(),
  /** Copied from the current version, so that the one read of an action can find it compiled in memory. */
  catalogDigest: text('catalog_digest').notNull(),
  settings: jsonb('settings').$type<JsonObject>().notNull().default({}),
  /** When the bot was first seen not to be in the server. Null while it is. */
  leftAt: timestamp('left_at', { withTimezone: true }),
});

/** Of all in a server's row that a decision rests on. It hashes the content, so it holds in any copy of the database. */
export const guildStamp: SQL<string> = sql<string>`hashtextextended(
  ${guilds.catalogDigest} || ${guilds.settings}::text, ${guilds.catalogVersion})::text`;

export const catalogVersions = pgTable(
  'catalog_versions',
  {
    guildId: identifier('guild_id').notNull(),
    version: integer('version').notNull(),
    digest: text('digest').notNull(),
    /** `json`, not `jsonb`: the order in which the owner wrote keys is kept. */
    document: json('document').$type<CatalogDocument>().notNull(),
    retired: jsonb('retired').$type<Retirements>().notNull(),
    /** The part of `document` that the next version retired, so that later ones load without the rest. Filled on first use. */
    remains: json('remains').$type<CatalogDocument>(),
    /** Prices that earlier versions had and this one does not: players may still hold what they bought at them. */
    pastPrices: json('past_prices').$type<readonly PastPrice[]>().notNull().default([]),
    /** Null for the catalog that a server is given on first contact. */
    summary: jsonb('summary').$type<Summary>(),
    /** The admin who applied it; null from the command line or for a server's first catalog. */
    appliedBy: identifier('applied_by'),
    appliedAt: timestamp('applied_at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.version] })],
);

export function isVersion(guildId: string, version: number): SQL | undefined {
  return and(eq(catalogVersions.guildId, guildId), eq(catalogVersions.version, version));
}
