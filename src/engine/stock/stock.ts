import { and, between, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import type { Server } from '../game/player.ts';
import { isRunning, keyOf, nextRestock, type Offer, outOfStock, type Purchase, runningDays } from './offer.ts';
import { stockSold } from './tables.ts';

/** How many of an offer the server has left: infinite when it has no `stock`. */
export type StockLeft = (offer: Offer) => number;

/** Answers for the given offers. It costs no query when none of them has a `stock`. */
export async function readStock(db: Db, server: Server, offers: readonly Offer[]): Promise<StockLeft> {
  const keys = offers.filter(({ terms }) => terms.stock !== undefined).map(keyOf);
  const wanted = and(eq(stockSold.guildId, server.guildId), inArray(stockSold.offer, keys));
  const rows = keys.length === 0 ? [] : await db.select().from(stockSold).where(wanted);
  return (offer) => {
    const { stock } = offer.terms;
    if (stock === undefined) return Number.POSITIVE_INFINITY;
    const row = rows.find((each) => each.offer === keyOf(offer) && isRunning(server, offer, each.since));
    return Math.max(0, stock - (row?.sold ?? 0));
  };
}

/** Refuses when any is short. Rows are taken in sorted order, so that two carts cannot deadlock. */
export async function takeStock(tx: Db, server: Server, purchases: readonly Purchase[]): Promise<void> {
  for (const { offer, quantity } of purchases.toSorted((a, b) => (keyOf(a.offer) < keyOf(b.offer) ? -1 : 1))) {
    const { first, last } = runningDays(server, offer);
    const runs = between(stockSold.since, first, last);
    const [row] = await tx
      .insert(stockSold)
      .values({ guildId: server.guildId, offer: keyOf(offer), since: first, sold: quantity })
      .onConflictDoUpdate({
        target: [stockSold.guildId, stockSold.offer],
        set: {
          since: sql`case when ${runs} then ${stockSold.since} else excluded.since end`,
          sold: sql`excluded.sold + case when ${runs} then ${stockSold.sold} else 0 end`,
        },
      })
      .returning({ sold: stockSold.sold });
    const left = (offer.terms.stock ?? 0) - (row?.sold ?? 0);
    if (left < 0) throw outOfStock({ offer, left: Math.max(0, left + quantity), restock: nextRestock(server, offer) });
  }
}
