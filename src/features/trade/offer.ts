import type { Actor } from '../../engine/game/player.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { defineTask } from '../../engine/outbox/task.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import { HOUR_MS, isFromWrongClock } from '../../kernel/calendar.ts';
import { LIMITS } from '../../kernel/limits.ts';
import type { tradeOffers } from './tables.ts';

export type Offer = Readonly<typeof tradeOffers.$inferSelect>;

export type Standing = Offer['status'] | 'expired';

export const SIDES = ['offered', 'asked'] as const;
export type Side = (typeof SIDES)[number];

/** An offer as one message shows it. */
export interface ShownOffer {
  readonly id: string;
  readonly revision: number;
}

export interface Trader extends Actor {
  readonly joinedAt: Date | null;
  /** How long they have had to read the offer since its message changed. */
  readonly shownForMs?: number;
}

/** One player's half of a settled trade. It is whole without the offer, and without the partner's account. */
export type Trade = {
  readonly offer: string;
  readonly partner: string;
  readonly gave: BundleJson;
  readonly got: BundleJson;
};

export const offerOperation = defineOperation<{ readonly offer: string }>('trade-offer', 'none');
/** A purchase, so that paying another player for boxes is no way round a pause or a cap. */
export const tradeOperation = defineOperation<Trade>('trade', 'purchase');

/** Deletes the offer whose id is its key, however that ended. */
export const expiryTask = defineTask('offer-expiry');

export const TRADING_SWITCH = ['on', 'off'] as const;
export const tradingSetting = defineStored<(typeof TRADING_SWITCH)[number]>('trading', 'on');
export const tradeAfterDaysSetting = defineStored<number>('tradeAfterDays', 0);

export function giverOf({ makerId, invitedId }: Offer, side: Side): string {
  return side === 'offered' ? makerId : invitedId;
}

export function partnerOf({ makerId, invitedId }: Offer, userId: string): string {
  return userId === makerId ? invitedId : makerId;
}

export function halfOf(offer: Offer, userId: string): Trade {
  const [gave, got] = userId === offer.makerId ? [offer.offered, offer.asked] : [offer.asked, offer.offered];
  return { offer: offer.id, partner: partnerOf(offer, userId), gave, got };
}

export function isBlank({ offered, asked }: Offer): boolean {
  return offered.length + asked.length === 0;
}

/** One that was made under a wrong clock has expired too, or it would stay open until that date. */
export function isExpired({ expiresAt }: Offer, now: Date): boolean {
  return expiresAt <= now || isFromWrongClock(expiresAt.getTime() - LIMITS.offerHours * HOUR_MS, now);
}

export function standingOf(offer: Offer, now: Date): Standing {
  return offer.status === 'open' && isExpired(offer, now) ? 'expired' : offer.status;
}
