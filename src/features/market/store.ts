import { and, desc, eq, inArray, type SQL, sql, TransactionRollbackError } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { ERASED_USER } from '../../engine/game/personal-data.ts';
import type { Server } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { alongIndex } from '../../engine/ledger/scan.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Match, Side } from './matching.ts';
import type { Order } from './orders.ts';
import { marketBooks as books, marketFills as fills, marketOrders as orders } from './tables.ts';

export type StoredFill = Readonly<typeof fills.$inferSelect>;

/** The best orders on one side, in the order in which they fill, and the version of the book that they were read at. */
export interface BookSide {
  readonly version: number;
  readonly orders: readonly Order[];
}

interface WantedOrders {
  readonly item: string;
  readonly currency: string;
  readonly side: Side;
  readonly most: number;
  /** The worst price that is of use. */
  readonly within?: number;
  /** Whose orders to leave out. */
  readonly without?: readonly string[];
}

/** All that one order does to its book. */
export interface BookChange {
  readonly book: typeof books.$inferSelect;
  readonly readAt: number;
  readonly matches: readonly Match<Order>[];
  readonly fills: readonly StoredFill[];
  readonly resting: Order | undefined;
}

const given = sql.placeholder;

function sideStatement(db: Db, side: Side) {
  const isSelling = side === 'sell';
  const best = db
    .select()
    .from(orders)
    .where(sql`guild_id = ${given('guildId')} and item = ${given('item')} and side = ${sql.raw(`'${side}'`)}
      and price ${sql.raw(isSelling ? '<=' : '>=')} ${given('within')} and currency = ${given('currency')}
      and expires_at > ${given('now')}::text::timestamptz and user_id <> all(string_to_array(${given('without')}, ','))`)
    .orderBy(isSelling ? orders.price : desc(orders.price), orders.sequence)
    .limit(alongIndex(given('most')))
    .as('best');
  return db
    .select()
    .from(books)
    .leftJoin(best, sql`true`)
    .where(and(eq(books.guildId, given('guildId')), eq(books.item, given('item'))))
    .orderBy(isSelling ? best.price : desc(best.price), best.sequence)
    .prepare(`market_${side}_side`);
}

const statementsFor = cachedFor((db: Db) => ({
  buy: sideStatement(db, 'buy'),
  sell: sideStatement(db, 'sell'),
  own: db
    .select()
    .from(orders)
    .where(and(eq(orders.guildId, given('guildId')), eq(orders.userId, given('userId'))))
    .orderBy(desc(orders.number))
    .prepare('market_own_orders'),
  sales: db
    .select({ price: fills.price, quantity: fills.quantity, at: fills.at })
    .from(fills)
    .where(
      and(eq(fills.guildId, given('guildId')), eq(fills.item, given('item')), eq(fills.currency, given('currency'))),
    )
    .orderBy(desc(fills.sequence))
    .limit(alongIndex(given('most')))
    .prepare('market_sales'),
}));

export async function readSide(db: Db, { guildId, now }: Server, wanted: WantedOrders): Promise<BookSide> {
  const { side, within = side === 'sell' ? Number.MAX_SAFE_INTEGER : 0, without = [] } = wanted;
  const values = { ...wanted, guildId, within, now: now.toISOString(), without: without.join(',') };
  const rows = await statementsFor(db)[side].execute(values);
  return { version: rows[0]?.market_books.version ?? 0, orders: rows.flatMap(({ best }) => best ?? []) };
}

/** Newest first. */
export function ordersOf(db: Db, { guildId, userId }: AccountId): Promise<Order[]> {
  return statementsFor(db).own.execute({ guildId, userId });
}

export type Sale = Pick<StoredFill, 'price' | 'quantity' | 'at'>;

/** Newest first. */
export function salesOf(
  db: Db,
  wanted: { guildId: string; item: string; currency: string; most: number },
): Promise<Sale[]> {
  return statementsFor(db).sales.execute(wanted);
}

/** Newest first. */
export async function fillsOf(db: Db, { guildId, userId }: AccountId, most: number): Promise<StoredFill[]> {
  const sides = [fills.buyerId, fills.sellerId].map((user) =>
    db
      .select()
      .from(fills)
      .where(and(eq(fills.guildId, guildId), eq(user, userId)))
      .orderBy(desc(fills.at), desc(fills.sequence))
      .limit(alongIndex(most)),
  );
  const found = (await Promise.all(sides)).flat();
  return found.sort((a, b) => b.at.getTime() - a.at.getTime() || b.sequence - a.sequence).slice(0, most);
}

// One statement, as other orders for the thing wait while it runs. Every write hangs on `book`.
const BOOK_STEPS = Object.entries({
  book: `insert into market_books (guild_id, item, version, place) select guild, item, version, place from change
    on conflict (guild_id, item) do update set version = excluded.version, place = excluded.place
    where market_books.version = (select read from change) returning item`,
  // Each is a lookup. As a join, it could be planned as a scan of the server's orders.
  matched: `select address, remaining
    from book, change, jsonb_to_recordset(met) as wanted(owner text, number integer, remaining integer),
      lateral (select ctid as address from market_orders
        where guild_id = guild and user_id = owner and number = wanted.number offset 0) as found`,
  shrunk: `update market_orders set remaining = (select remaining from matched where address = market_orders.ctid)
    where ctid = any(array(select address from matched where remaining > 0))`,
  ended: 'delete from market_orders where ctid = any(array(select address from matched where remaining = 0))',
  filled: `insert into market_fills
    select fill.* from book, change, jsonb_populate_recordset(null::market_fills, fills) as fill`,
  rested: `insert into market_orders
    select rest.* from book, change, jsonb_populate_recordset(null::market_orders, resting) as rest`,
});

function inSnakeCase(row: object): object {
  return Object.fromEntries(Object.entries(row).map(([key, value]) => [toSnakeCase(key), value]));
}

/** Rolls the transaction back if the book has changed since it was read, so that the order is matched again. */
export async function changeBook(tx: Db, { book, readAt, matches, fills, resting }: BookChange): Promise<void> {
  const change = JSON.stringify({
    guild: book.guildId,
    ...book,
    read: readAt,
    met: matches.map(({ order, quantity }) => ({
      owner: order.userId,
      number: order.number,
      remaining: order.remaining - quantity,
    })),
    fills: fills.map(inSnakeCase),
    resting: resting ? [inSnakeCase(resting)] : [],
  });
  const input = tx.$with('change', {}).as(sql`select * from jsonb_to_record(${change}::text::jsonb)
    as given(guild text, item text, version bigint, place integer, read bigint, met jsonb, fills jsonb, resting jsonb)`);
  const steps = BOOK_STEPS.map(([name, step]) => tx.$with(name, {}).as(sql.raw(step)));
  const changed = await tx
    .with(input, ...steps)
    .select({ item: sql`item` })
    .from(sql`book`)
    .prepare('market_change_book')
    .execute();
  if (changed.length === 0) throw new TransactionRollbackError();
}

/** Books are locked in one order, as two players may be leaving the same ones at once. */
export async function deleteOrders(tx: Db, guildId: string, which: SQL): Promise<void> {
  const inServer = eq(books.guildId, guildId);
  const deleted = await tx.delete(orders).where(which).returning({ item: orders.item });
  if (deleted.length === 0) return;
  const touched = and(
    inServer,
    inArray(
      books.item,
      deleted.map(({ item }) => item),
    ),
  );
  await tx.select({ item: books.item }).from(books).where(touched).orderBy(books.item).for('no key update');
  await tx
    .update(books)
    .set({ version: sql`${books.version} + 1` })
    .where(touched);
}

export function numbered({ guildId, userId }: AccountId, some: readonly Order[]): SQL {
  const numbers = some.map(({ number }) => number);
  return and(eq(orders.guildId, guildId), eq(orders.userId, userId), inArray(orders.number, numbers)) as SQL;
}

/** Locks in one order, as a buyer's erasure and a seller's can want the same rows at once. */
export async function forgetTrader(tx: Db, which: SQL, { userId }: AccountId): Promise<void> {
  await tx.$count(
    sql`(select from ${fills} where ${which} order by item, currency, sequence for no key update) as locked`,
  );
  const without = (user: typeof fills.buyerId | typeof fills.sellerId): SQL =>
    sql`case ${user} when ${userId} then ${ERASED_USER} else ${user} end`;
  await tx
    .update(fills)
    .set({ buyerId: without(fills.buyerId), sellerId: without(fills.sellerId) })
    .where(which);
}
