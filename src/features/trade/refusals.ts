import type { Thing } from '../../catalog/model.ts';
import type { Slots } from '../../engine/game/slots.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Offer, Side } from './offer.ts';

export type SideFault =
  | { readonly why: 'lacks' | 'locked' | 'owns-one' | 'full'; readonly id: string; readonly amount: number }
  | { readonly why: 'no-room'; readonly slots: Slots };

export const tradingOff = defineRefusal('trading-off');
export const notAPartner = defineRefusal<{ why: 'self' | 'bot' | 'absent' }>('not-a-partner');
/** `from` is `undefined` when Discord gave no join date. */
export const tooNewToTrade = defineRefusal<{ userId: string; days: number; from: Date | undefined }>(
  'too-new-to-trade',
);
export const untradable = defineRefusal<{ thing: Thing }>('untradable');
export const sideFails = defineRefusal<{ userId: string; fault: SideFault }>('side-fails');
export const amountAlone = defineRefusal<{ side: Side }>('amount-alone');
export const amountNeeded = defineRefusal<{ side: Side; thing: Thing }>('amount-needed');
export const tooManyOffers = defineRefusal('too-many-offers');
export const tooManyLines = defineRefusal('too-many-trade-lines');
export const alreadyInvited = defineRefusal<{ id: string; userId: string; isBlank: boolean }>('already-invited');
export const notYourOffer = defineRefusal('not-your-offer');
export const blankOffer = defineRefusal('blank-offer');
export const awaitsPartner = defineRefusal<{ userId: string }>('awaits-partner');
/** The offer has been changed, or has ended, since the pressed message showed it. */
export const offerMoved = defineRefusal<{ id: string }>('offer-moved');

export const justChanged = defineRefusal<{ offer: Offer }>('offer-just-changed');
