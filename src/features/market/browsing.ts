import { and, eq, sql } from 'drizzle-orm';
import type { Thing } from '../../catalog/model.ts';
import type { Game } from '../../engine/game/game.ts';
import { findThing, type Pointer } from '../../engine/game/lookup.ts';
import type { Player, Server } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { alongIndex } from '../../engine/ledger/scan.ts';
import { holdings } from '../../engine/ledger/tables.ts';
import { tradingSetting } from '../trade/api.ts';
import { tidyOrders } from './ending.ts';
import type { Side } from './matching.ts';
import { isMarketable, type Order } from './orders.ts';
import { FILLS_IN_GOING_PRICE, goingPriceOf, type Level, levelsOf } from './prices.ts';
import { marketOf, requireMarketable } from './rules.ts';
import { fillsOf, readSide, type Sale, type StoredFill, salesOf } from './store.ts';
import { marketBooks as books, marketOrders as orders } from './tables.ts';

export const FILTERS = ['offered', 'lacked', 'wanted'] as const;
/** All that is for sale, the part of it that the player lacks, or what others want of the player's own things. */
export type Filter = (typeof FILTERS)[number];

export interface Listing {
  readonly player: Player;
  readonly filter: Filter;
  /** Rarest first, each with the best price that the player could take. */
  readonly entries: readonly { readonly thing: Thing; readonly price: number }[];
  readonly page: number;
  readonly hasMore: boolean;
}

export interface Prices {
  readonly going: number | undefined;
  /** The best price of somebody else's, to buy at and to sell at. */
  readonly best: Readonly<Record<Side, number | undefined>>;
}

export interface Book extends Prices {
  readonly player: Player;
  readonly thing: Thing;
  /** By the side that the orders are on, best first. */
  readonly levels: Readonly<Record<Side, readonly Level[]>>;
  /** Newest first. */
  readonly sales: readonly Sale[];
}

export interface OwnOrders {
  readonly player: Player;
  readonly orders: readonly Order[];
  readonly fills: readonly StoredFill[];
}

const PAGE_SIZE = 10;
const ORDERS_COUNTED = 50;
const LEVELS_SHOWN = 5;
const SALES_CHARTED = 40;
const FILLS_SHOWN = 5;

export function isMarketOpen({ catalog, settings }: Server): boolean {
  return catalog.current.market !== undefined && tradingSetting.read(settings) === 'on';
}

/** Goes along the books' index until the page is full, so its work does not grow with the orders. */
export async function browse(
  game: Game,
  account: AccountId,
  { filter, page }: { filter: Filter; page: number },
): Promise<Listing> {
  const player = await game.player(account);
  const { guildId, userId, catalog, now } = player;
  const best = sql`(select price from ${orders}
    where guild_id = ${guildId} and item = market_books.item and currency = ${marketOf(player).currency}
      and expires_at > ${now.toISOString()}
      and ${filter === 'wanted' ? sql`user_id <> ${userId} and side = 'buy' order by price desc` : sql`side = 'sell' order by price`}
    limit ${alongIndex(1)})`;
  const held = sql`coalesce((select quantity from ${holdings}
    where guild_id = ${guildId} and user_id = ${userId} and asset = market_books.item), 0)`;
  const isLacked = sql`${held} = 0 and item <> all(string_to_array(${player.escrow.ids.join(',')}, ','))`;
  const suits = { offered: undefined, lacked: isLacked, wanted: sql`${held} > 0` }[filter];

  const found = await game.db
    .select({ item: books.item, price: best.mapWith(Number) })
    .from(books)
    .where(and(eq(books.guildId, guildId), suits, sql`${best} is not null`))
    .orderBy(books.place, books.item)
    .offset(alongIndex(page * PAGE_SIZE))
    .limit(alongIndex(PAGE_SIZE + 1));
  if (found.length === 0 && page > 0) return browse(game, account, { filter, page: 0 });
  const entries = found.slice(0, PAGE_SIZE).flatMap(({ item, price }) => {
    const thing = catalog.find(item);
    return thing && isMarketable(thing) ? { thing, price } : [];
  });
  return { player, filter, entries, page, hasMore: found.length > PAGE_SIZE };
}

export async function readBook(game: Game, account: AccountId, item: Pointer): Promise<Book> {
  const player = await game.player(account);
  const { currency } = marketOf(player);
  const thing = findThing(player.catalog, item, 'item');
  requireMarketable(thing);
  const wanted = { guildId: player.guildId, item: thing.id, currency };
  const [selling, buying, sales] = await Promise.all([
    readSide(game.db, player, { ...wanted, side: 'sell', most: ORDERS_COUNTED }),
    readSide(game.db, player, { ...wanted, side: 'buy', most: ORDERS_COUNTED }),
    salesOf(game.db, { ...wanted, most: SALES_CHARTED }),
  ]);
  const levels = (side: readonly Order[]): Level[] =>
    levelsOf(side, side.length < ORDERS_COUNTED).slice(0, LEVELS_SHOWN);
  const bestOf = (side: readonly Order[]): number | undefined =>
    side.find(({ userId }) => userId !== player.userId)?.price;
  return {
    player,
    thing,
    going: goingPriceOf(sales),
    best: { buy: bestOf(selling.orders), sell: bestOf(buying.orders) },
    levels: { sell: levels(selling.orders), buy: levels(buying.orders) },
    sales,
  };
}

/** For a card. `undefined` where the thing cannot be bought here. */
export async function pricesOf(
  { db }: Game,
  player: Player,
  thing: Thing,
): Promise<{ going?: number; cheapest?: number } | undefined> {
  if (!isMarketOpen(player) || !isMarketable(thing)) return undefined;
  const wanted = { guildId: player.guildId, item: thing.id, currency: marketOf(player).currency };
  const [selling, sales] = await Promise.all([
    readSide(db, player, { ...wanted, side: 'sell', most: 1, without: [player.userId] }),
    salesOf(db, { ...wanted, most: FILLS_IN_GOING_PRICE }),
  ]);
  return { going: goingPriceOf(sales), cheapest: selling.orders[0]?.price };
}

/** It works whether or not the market is open. */
export async function ownOrders(game: Game, account: AccountId): Promise<OwnOrders> {
  const { player = await game.player(account), orders } = await tidyOrders(game, account);
  return { player, orders, fills: await fillsOf(game.db, account, FILLS_SHOWN) };
}
