import { and, desc, eq, gt, inArray, or, type SQL } from 'drizzle-orm';
import type { AccountId } from '../../engine/ledger/operation.ts';
import type { Db } from '../../platform/db/database.ts';
import { isExpired, type Offer } from './offer.ts';
import { tradeOffers } from './tables.ts';

function named(guildId: string, id: string): SQL | undefined {
  return and(eq(tradeOffers.guildId, guildId), eq(tradeOffers.id, id));
}

export async function findOffer(db: Db, guildId: string, id: string): Promise<Offer | undefined> {
  const [offer] = await db.select().from(tradeOffers).where(named(guildId, id));
  return offer;
}

/** Those made and those received, newest first. */
export async function openOffersOf(db: Db, { guildId, userId }: AccountId, now: Date): Promise<Offer[]> {
  const { makerId, invitedId, status, expiresAt, id } = tradeOffers;
  const involved = or(eq(makerId, userId), eq(invitedId, userId));
  const offers = await db
    .select()
    .from(tradeOffers)
    .where(and(eq(tradeOffers.guildId, guildId), involved, eq(status, 'open'), gt(expiresAt, now)))
    .orderBy(desc(expiresAt), desc(id));
  return offers.filter((offer) => !isExpired(offer, now));
}

export async function insertOffer(tx: Db, offer: Offer): Promise<void> {
  await tx.insert(tradeOffers).values(offer);
}

/** `undefined`, having changed nothing, when the offer has ended, or is no longer at the `revision` given. */
export async function updateOpenOffer(
  db: Db,
  { guildId, id, revision }: Pick<Offer, 'guildId' | 'id'> & { revision?: number },
  change: Partial<Offer>,
): Promise<Offer | undefined> {
  const unchanged = revision === undefined ? undefined : eq(tradeOffers.revision, revision);
  const [updated] = await db
    .update(tradeOffers)
    .set(change)
    .where(and(named(guildId, id), eq(tradeOffers.status, 'open'), unchanged))
    .returning();
  return updated;
}

/** Locks in one order, as the two players' erasures can want the same rows at once. */
export async function deleteOffers(db: Db, which: SQL | undefined): Promise<void> {
  const { guildId, id } = tradeOffers;
  const locked = db.select({ id }).from(tradeOffers).where(which).orderBy(guildId, id).for('update');
  await db.delete(tradeOffers).where(and(which, inArray(id, locked)));
}

export async function deleteOffer(db: Db, guildId: string, id: string): Promise<void> {
  await db.delete(tradeOffers).where(named(guildId, id));
}
