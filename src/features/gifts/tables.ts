import { boolean, integer, jsonb, pgTable, primaryKey, text, timestamp, unique } from 'drizzle-orm/pg-core';
import type { BundleJson } from '../../kernel/bundle.ts';
import { identifier } from '../../platform/db/database.ts';

/** A code is a gift that is claimed by typing it. */
export const gifts = pgTable(
  'gifts',
  {
    guildId: identifier('guild_id').notNull(),
    /** The id of the interaction that made it. */
    id: identifier('id').notNull(),
    /** As the admin wrote it. Null for a gift that is claimed by its button. */
    code: text('code'),
    /** The form in which codes are compared. */
    foldedCode: identifier('folded_code'),
    amounts: jsonb('amounts').$type<BundleJson>().notNull(),
    roleId: identifier('role_id'),
    uses: integer('uses'),
    claimed: integer('claimed').notNull(),
    madeAt: timestamp('made_at', { withTimezone: true }).notNull(),
    expiresAt: timestamp('expires_at', { withTimezone: true }),
    /** Set for good, as its claims are deleted. */
    isClosed: boolean('is_closed').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.id] }),
    unique('gifts_code').on(table.guildId, table.foldedCode),
  ],
);

/** Who has had a gift that is still open. */
export const giftClaims = pgTable(
  'gift_claims',
  {
    guildId: identifier('guild_id').notNull(),
    giftId: identifier('gift_id').notNull(),
    userId: identifier('user_id').notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.giftId, table.userId] })],
);

/** A row lasts for as long as it counts against its player. What they typed is not kept. */
export const wrongCodes = pgTable(
  'wrong_codes',
  {
    guildId: identifier('guild_id').notNull(),
    userId: identifier('user_id').notNull(),
    requestId: identifier('request_id').notNull(),
    at: timestamp('at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.userId, table.requestId] })],
);
