import { and, desc, eq, gt, lt, type SQL } from 'drizzle-orm';
import type { AccountId } from '../../engine/ledger/operation.ts';
import type { Db } from '../../platform/db/database.ts';
import { bestDeals } from './tables.ts';

export type BestDeal = typeof bestDeals.$inferSelect;

/** Keeps the game only if it paid more than the player's best so far. */
export async function keepIfBest(db: Db, game: BestDeal): Promise<void> {
  if (game.payout === 0) return;
  await db
    .insert(bestDeals)
    .values(game)
    .onConflictDoUpdate({
      target: [bestDeals.guildId, bestDeals.userId, bestDeals.currency],
      set: game,
      setWhere: lt(bestDeals.payout, game.payout),
    });
}

function within(guildId: string, currency: string): SQL | undefined {
  return and(eq(bestDeals.guildId, guildId), eq(bestDeals.currency, currency));
}

/** One row for each player: the largest payout first, and of equal ones the earlier. */
export async function topDeals(
  db: Db,
  guildId: string,
  currency: string,
  { most }: { most: number },
): Promise<BestDeal[]> {
  return db
    .select()
    .from(bestDeals)
    .where(within(guildId, currency))
    .orderBy(desc(bestDeals.payout), bestDeals.at, bestDeals.userId)
    .limit(most);
}

/** The player's best game and its rank, from 1. Equal payouts share a rank. */
export async function dealStanding(
  db: Db,
  { guildId, userId }: AccountId,
  currency: string,
): Promise<(BestDeal & { rank: number }) | undefined> {
  const ranked = within(guildId, currency);
  const [best] = await db
    .select()
    .from(bestDeals)
    .where(and(ranked, eq(bestDeals.userId, userId)));
  return best && { ...best, rank: 1 + (await db.$count(bestDeals, and(ranked, gt(bestDeals.payout, best.payout)))) };
}
