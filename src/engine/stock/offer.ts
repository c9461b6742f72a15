import type { Pack } from '../../catalog/model.ts';
import type { Product } from '../../catalog/sale.ts';
import { type Day, latestBelievableDay, mondayOf, startOfDay } from '../../kernel/calendar.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import { type Server, timeZoneSetting, today } from '../game/player.ts';

/** Anything that is sold under terms. */
export type Offer = Product | Pack;

export interface Purchase {
  readonly offer: Offer;
  readonly quantity: number;
}

/** A pack may share its id with a thing, and no id has a colon. */
export function keyOf({ kind, id }: Offer): string {
  return kind === 'pack' ? `pack:${id}` : id;
}

/** The most that its column holds. */
const LAST_DAY = 2 ** 31 - 1;

/** The day from which sales count against `stock` and `limit`. Weeks begin on Monday, in the server's time zone. */
export function countedSince(server: Server, { terms }: Offer): Day {
  if (!terms.restock) return 0;
  const day = today(server);
  return terms.restock === 'daily' ? day : mondayOf(day);
}

/**
 * The days from which a stored count still runs. Later ones than `countedSince` do, or moving the server's time zone
 * west would restock. One that a wrong clock began does not, unless nothing restocks.
 */
export function runningDays(server: Server, offer: Offer): { readonly first: Day; readonly last: Day } {
  return { first: countedSince(server, offer), last: offer.terms.restock ? latestBelievableDay(server.now) : LAST_DAY };
}

export function isRunning(server: Server, offer: Offer, since: Day): boolean {
  const { first, last } = runningDays(server, offer);
  return first <= since && since <= last;
}

export function nextRestock(server: Server, offer: Offer): Date | undefined {
  const { restock } = offer.terms;
  if (!restock) return undefined;
  return startOfDay(countedSince(server, offer) + (restock === 'daily' ? 1 : 7), timeZoneSetting.read(server.settings));
}

export interface Shortage {
  readonly offer: Offer;
  readonly left: number;
  readonly restock: Date | undefined;
}

export const outOfSeason = defineRefusal<{ offer: Offer; now: Date }>('out-of-season');
export const roleRequired = defineRefusal<{ offer: Offer; roleId: string }>('role-required');
export const overLimit = defineRefusal<Shortage>('over-limit');
export const outOfStock = defineRefusal<Shortage>('out-of-stock');
