import { and, count, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Server } from '../../engine/game/player.ts';
import { storedSelfLimits } from '../../engine/game/self-limits.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { accounts } from '../../engine/ledger/tables.ts';
import type { Db } from '../../platform/db/database.ts';
import { storedMentions } from './rules.ts';
import { wishes } from './tables.ts';

export interface WishCount {
  readonly thing: string;
  readonly wishers: number;
}

function wishesFor(guildId: string, things: readonly string[]): SQL | undefined {
  return and(eq(wishes.guildId, guildId), inArray(wishes.thing, things));
}

export async function insertWish(tx: Db, { guildId, userId }: AccountId, thing: string): Promise<void> {
  await tx.insert(wishes).values({ guildId, userId, thing });
}

export async function deleteWish(tx: Db, { guildId, userId }: AccountId, thing: string): Promise<void> {
  await tx.delete(wishes).where(and(wishesFor(guildId, [thing]), eq(wishes.userId, userId)));
}

export function countWishers(db: Db, guildId: string, thing: string): Promise<number> {
  return db.$count(wishes, wishesFor(guildId, [thing]));
}

export function countMostWished(db: Db, guildId: string, most: number): Promise<WishCount[]> {
  return db
    .select({ thing: wishes.thing, wishers: count() })
    .from(wishes)
    .where(eq(wishes.guildId, guildId))
    .groupBy(wishes.thing)
    .orderBy(desc(count()), wishes.thing)
    .limit(most);
}

export interface Sighting {
  readonly things: readonly string[];
  /** Shuffles the wishers: the same way for one occasion, and anew for the next. */
  readonly occasion: string;
}

/** Leaves out those who have turned mentions off, and those on a pause. */
export async function findWishers(
  db: Db,
  { guildId, now }: Server,
  { things, occasion }: Sighting,
  most: number,
): Promise<string[]> {
  const pausedUntilMs = sql`(${accounts.state} -> ${storedSelfLimits.key}::text ->> 'pausedUntilMs')::bigint`;
  const found = await db
    .select({ userId: accounts.userId })
    .from(accounts)
    .where(
      and(
        eq(accounts.guildId, guildId),
        inArray(accounts.userId, db.select({ id: wishes.userId }).from(wishes).where(wishesFor(guildId, things))),
        sql`${accounts.state} -> ${storedMentions.key}::text is distinct from 'false'`,
        sql`coalesce(${pausedUntilMs}, 0) <= ${now.getTime()}`,
      ),
    )
    .orderBy(sql`md5(${occasion} || ${accounts.userId})`)
    .limit(most);
  return found.map(({ userId }) => userId);
}
