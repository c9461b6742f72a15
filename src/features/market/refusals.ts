import type { Catalog } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import type { Player } from '../../engine/game/player.ts';
import type { Slots } from '../../engine/game/slots.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Side } from './matching.ts';

export const noMarket = defineRefusal('no-market');
export const notMarketable = defineRefusal<{ thing: Thing }>('not-marketable');
export const badPrice = defineRefusal<{ catalog: Catalog; currency: string; most: number; quantity: number }>(
  'bad-price',
);
export const tooFewToList = defineRefusal<{ player: Player; thing: Thing }>('too-few-to-list');
export const tooManyOrders = defineRefusal('too-many-orders');
/** `most` is the largest quantity that stays within the limit. */
export const tooManyFills = defineRefusal<{ most: number }>('too-many-fills');
/** The slots as they would be if all of the player's orders to buy filled. */
export const noRoomForOrders = defineRefusal<Slots>('no-room-for-orders');
/** The currency or the fee is not the one that was shown. */
export const marketChanged = defineRefusal<{ side: Side; thing: Thing }>('market-changed');
export const orderGone = defineRefusal('order-gone');
