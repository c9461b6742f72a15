import { and, desc, eq, gt, lt, type SQL, sql } from 'drizzle-orm';
import type { AccountId, Operation } from '../../engine/ledger/operation.ts';
import { UNDO_KIND } from '../../engine/ledger/operation.ts';
import { operations } from '../../engine/ledger/tables.ts';
import type { Db } from '../../platform/db/database.ts';
import { dealEndOperation } from './state.ts';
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

/** Once a game's winnings are undone, the player's best is the best of the rest. */
export async function rankWithout(tx: Db, { guildId, userId }: AccountId, undone: Operation): Promise<void> {
  if (!dealEndOperation.matches(undone)) return;
  const { currency } = undone.outcome.table;
  await tx.delete(bestDeals).where(and(within(guildId, currency), eq(bestDeals.userId, userId)));
  const [best] = await tx
    .select({
      payout: sql`(outcome ->> 'payout')::bigint`.mapWith(Number),
      tableName: sql<string>`outcome -> 'table' ->> 'name'`,
      at: sql`at`.mapWith(operations.at),
    })
    .from(sql`${operations} as ending`)
    .where(sql`guild_id = ${guildId} and user_id = ${userId} and kind = ${undone.kind} and number <> ${undone.number}
      and outcome -> 'table' ->> 'currency' = ${currency} and not exists (
        select from ${operations} where guild_id = ${guildId} and user_id = ${userId} and key = ${`${UNDO_KIND}:`} || ending.number)`)
    .orderBy(sql`1 desc, number`)
    .limit(1);
  if (best) await keepIfBest(tx, { guildId, userId, currency, ...best });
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
