import { type Feature, showOperation } from '../../../discord/feature.ts';
import { halfOf, tradeOperation } from '../offer.ts';
import { deleteOffers, openOffersOf, sweepOffers } from '../store.ts';
import { tradeOffers } from '../tables.ts';
import { handlers } from './buttons.ts';
import { commands } from './commands.ts';
import { explanations } from './explanations.ts';
import { tradeScreen, tradeText } from './views.ts';

export { TRADING_SWITCH, tradeAfterDaysSetting, tradingSetting } from '../offer.ts';

export const trade: Feature = {
  commands,
  handlers,
  explanations,
  operationViews: [
    showOperation(tradeOperation, {
      emoji: '🤝',
      summary: ({ outcome }, { catalog }) => tradeText(catalog, outcome),
      details: tradeScreen,
    }),
  ],
  jobs: [
    {
      name: 'sweep-offers',
      everyMs: 3_600_000,
      run: ({ game, guildIds }) => sweepOffers(game.db, guildIds, game.clock()),
    },
  ],
  personalTables: [
    {
      table: tradeOffers,
      users: [tradeOffers.makerId, tradeOffers.invitedId, tradeOffers.proposerId],
      unexported: [tradeOffers.proposerJoinedAt],
      erase: deleteOffers,
    },
  ],
  async exportData(player, { db }) {
    const { catalog, userId, now } = player;
    const openOffers = (await openOffersOf(db, player, now)).map((offer) => {
      const { partner, gave, got } = halfOf(offer, userId);
      const expires = offer.expiresAt.toISOString();
      return { id: offer.id, partner, give: catalog.written(gave), get: catalog.written(got), expires };
    });
    return { openOffers };
  },
};
