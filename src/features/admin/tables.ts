import { index, jsonb, pgTable, primaryKey, timestamp } from 'drizzle-orm/pg-core';
import type { BundleJson } from '../../kernel/bundle.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { identifier } from '../../platform/db/database.ts';

/** What an admin did. Stored for good: add kinds and keys, never change them. */
export type ActionDetails =
  | { readonly kind: 'reseed'; readonly version: number; readonly name: string }
  /** `version` is the new one, a copy of `to`. */
  | { readonly kind: 'rollback'; readonly version: number; readonly to: number }
  | { readonly kind: 'grant' | 'take'; readonly user: string; readonly operation: number; readonly amounts: BundleJson }
  /** `amounts` went from escrow back to the player. */
  | { readonly kind: 'orders-cancel'; readonly user: string; readonly operation: number; readonly amounts: BundleJson }
  | { readonly kind: 'undo'; readonly user: string; readonly operation: number; readonly undone: number }
  /** `code` is null for a gift that is claimed by its button. */
  | {
      readonly kind: 'gift';
      readonly code: string | null;
      readonly amounts: BundleJson;
      readonly role: string | null;
      readonly uses: number | null;
      readonly expires: string | null;
    }
  | { readonly kind: 'gift-end'; readonly code: string | null; readonly amounts: BundleJson; readonly claimed: number }
  | { readonly kind: 'panel' | 'spawn'; readonly channel: string }
  /** No admin did this: Discord refused a spawn's post. */
  | { readonly kind: 'spawn-blocked'; readonly channel: string }
  /** `id` is the import's. */
  | {
      readonly kind: 'balances' | 'balances-undo';
      readonly id: string;
      readonly currency: string;
      readonly members: number;
      readonly adds: boolean;
    }
  /** `leaves` is the admin channel that it replaced or cleared. */
  | { readonly kind: 'settings'; readonly changes: JsonObject; readonly leaves?: string };

export const adminActions = pgTable(
  'admin_actions',
  {
    guildId: identifier('guild_id').notNull(),
    /** The interaction's id, so that one delivered twice is recorded once. */
    requestId: identifier('request_id').notNull(),
    /** Null from the command line. */
    adminId: identifier('admin_id'),
    /** The name is also a key in players' exports. */
    deed: jsonb('deed').$type<ActionDetails>().notNull(),
    at: timestamp('at', { withTimezone: true }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.requestId] }),
    index('admin_actions_by_time').on(table.guildId, table.at, table.requestId),
  ],
);
