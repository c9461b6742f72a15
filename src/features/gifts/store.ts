import { and, desc, eq, gt, isNull, or, type SQL, sql } from 'drizzle-orm';
import type { Server } from '../../engine/game/player.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Gift } from './rules.ts';
import { claimedBefore, giftOver, isUsedUp } from './rules.ts';
import { giftClaims, gifts } from './tables.ts';

type GiftId = Pick<Gift, 'guildId' | 'id'>;

function named({ guildId, id }: GiftId): SQL | undefined {
  return and(eq(gifts.guildId, guildId), eq(gifts.id, id));
}

export async function findGift(db: Db, id: GiftId): Promise<Gift | undefined> {
  const [gift] = await db.select().from(gifts).where(named(id));
  return gift;
}

export async function findCode(db: Db, guildId: string, foldedCode: string): Promise<Gift | undefined> {
  const [gift] = await db
    .select()
    .from(gifts)
    .where(and(eq(gifts.guildId, guildId), eq(gifts.foldedCode, foldedCode)));
  return gift;
}

/** Newest first. */
export function openGifts(db: Db, { guildId, now }: Server): Promise<Gift[]> {
  const isRunning = or(isNull(gifts.expiresAt), gt(gifts.expiresAt, now));
  return db
    .select()
    .from(gifts)
    .where(and(eq(gifts.guildId, guildId), eq(gifts.isClosed, false), isRunning))
    .orderBy(desc(gifts.madeAt), desc(gifts.id));
}

/** False when its id or its code is taken. */
export async function insertGift(tx: Db, gift: Gift): Promise<boolean> {
  return (await tx.insert(gifts).values(gift).onConflictDoNothing().returning({ id: gifts.id })).length > 0;
}

/** Lets a new code have the letters of one that is over. */
export async function releaseCode(tx: Db, gift: GiftId): Promise<void> {
  await closeGift(tx, gift);
  await tx.update(gifts).set({ foldedCode: null }).where(named(gift));
}

/** Nobody can claim it any more, so who did is forgotten. `undefined` when it was closed already. */
export async function closeGift(tx: Db, gift: GiftId): Promise<Gift | undefined> {
  const [closed] = await tx
    .update(gifts)
    .set({ isClosed: true })
    .where(and(named(gift), eq(gifts.isClosed, false)))
    .returning();
  await tx.delete(giftClaims).where(and(eq(giftClaims.guildId, gift.guildId), eq(giftClaims.giftId, gift.id)));
  return closed;
}

/** Takes one use for a player, or refuses. Claims queue on the gift's row, and the last use closes it. */
export async function takeUse(tx: Db, gift: Gift, userId: string): Promise<void> {
  const [counted] = await tx
    .update(gifts)
    .set({ claimed: sql`${gifts.claimed} + 1` })
    .where(and(named(gift), eq(gifts.isClosed, false)))
    .returning();
  if (!counted) throw giftOver({ gift: (await findGift(tx, gift)) ?? gift });
  const added = await tx
    .insert(giftClaims)
    .values({ guildId: gift.guildId, giftId: gift.id, userId })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) throw claimedBefore({ gift });
  if (isUsedUp(counted)) await closeGift(tx, gift);
}
