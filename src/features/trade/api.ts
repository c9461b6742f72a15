import type { Hooks } from '../../engine/game/hooks.ts';
import { halfOf } from './offer.ts';
import { deleteOffers, openOffersOf } from './store.ts';
import { tradeOffers } from './tables.ts';

export { TRADING_SWITCH, tradeAfterDaysSetting, tradingSetting } from './offer.ts';

export const hooks: Hooks = {
  personalTables: [
    {
      table: tradeOffers,
      users: [tradeOffers.makerId, tradeOffers.invitedId, tradeOffers.proposerId],
      unexported: [tradeOffers.proposerJoinedAt],
      erase: deleteOffers,
    },
  ],
  async exportData(player, db) {
    const { catalog, userId, now } = player;
    const openOffers = (await openOffersOf(db, player, now)).map((offer) => {
      const { partner, gave, got } = halfOf(offer, userId);
      const expires = offer.expiresAt.toISOString();
      return { id: offer.id, partner, give: catalog.written(gave), get: catalog.written(got), expires };
    });
    return { openOffers };
  },
};
