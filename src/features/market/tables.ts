import { sql } from 'drizzle-orm';
import { bigint, check, index, integer, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { identifier } from '../../platform/db/database.ts';

const book = { guildId: identifier('guild_id').notNull(), item: identifier('item').notNull() };
const amount = (name: string) => bigint(name, { mode: 'number' }).notNull();

/** One for each item or box that has ever had an order. */
export const marketBooks = pgTable(
  'market_books',
  {
    ...book,
    /** Goes up with each change to the book. An order commits only on the version that it was matched against. */
    version: amount('version'),
    /** Where it is listed, lowest first, by its rarity at its latest order. */
    place: integer('place').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.item] }),
    index('market_books_listed').on(table.guildId, table.place, table.item),
  ],
);

/** Open orders only. A row changes only together with an operation of its owner's, and its book's version. */
export const marketOrders = pgTable(
  'market_orders',
  {
    ...book,
    userId: identifier('user_id').notNull(),
    /** Of the operation that placed it. */
    number: integer('number').notNull(),
    /** The book's version once it was placed, so the oldest has the lowest. */
    sequence: amount('sequence'),
    side: text('side', { enum: ['buy', 'sell'] }).notNull(),
    currency: identifier('currency').notNull(),
    price: amount('price'),
    quantity: integer('quantity').notNull(),
    remaining: integer('remaining').notNull(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.userId, table.number] }),
    index('market_orders_selling').on(table.guildId, table.item, table.price, table.sequence).where(sql`side = 'sell'`),
    index('market_orders_buying')
      .on(table.guildId, table.item, table.price.desc().nullsFirst(), table.sequence)
      .where(sql`side = 'buy'`),
    check('market_orders_range', sql`${table.price} > 0 and ${table.remaining} between 1 and ${table.quantity}`),
  ],
);

/** Kept for good. An erasure takes only the name out, as the other player's ledger is checked against the row. */
export const marketFills = pgTable(
  'market_fills',
  {
    ...book,
    currency: identifier('currency').notNull(),
    /** Each fill takes a version of its book. */
    sequence: amount('sequence'),
    buyerId: identifier('buyer_id').notNull(),
    sellerId: identifier('seller_id').notNull(),
    price: amount('price'),
    quantity: integer('quantity').notNull(),
    /** What the seller got. */
    proceeds: amount('proceeds'),
    fee: amount('fee'),
    at: timestamp('at', { withTimezone: true }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.item, table.currency, table.sequence] }),
    index('market_fills_buyer').on(table.guildId, table.buyerId, table.at),
    index('market_fills_seller').on(table.guildId, table.sellerId, table.at),
  ],
);
