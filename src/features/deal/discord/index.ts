import { type Feature, showOperation } from '../../../discord/feature.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { isOverEverywhere } from '../../../kernel/calendar.ts';
import { exportDeals } from '../export.ts';
import { dealEndOperation, dealStartOperation, storedPlayed } from '../state.ts';
import { bestDeals } from '../tables.ts';
import { handlers } from './buttons.ts';
import { commands } from './commands.ts';
import { endingScreen, endingText } from './ending-view.ts';
import { explanations } from './explanations.ts';

export { finishedDeals } from '../finished.ts';
export { type BestDeal, dealStanding, topDeals } from '../ranking.ts';
export { dealEndOperation, dealStartOperation } from '../state.ts';

export const deal: Feature = {
  commands,
  handlers,
  explanations,
  operationViews: [
    showOperation(dealStartOperation, {
      emoji: '💼',
      summary: ({ outcome }, { catalog }) =>
        `Started a game at ${outcome.name} for ${bundleText(catalog, outcome.fee, 'free')}`,
    }),
    showOperation(dealEndOperation, {
      emoji: '🎩',
      summary: ({ outcome }, { catalog }) => endingText(catalog, outcome),
      details: ({ outcome }, { player, playerName }) => endingScreen(player.catalog, playerName, outcome),
      isUndoable: () => true,
    }),
  ],
  personalTables: [{ table: bestDeals, users: [bestDeals.userId] }],
  keptState({ state, now }) {
    const played = storedPlayed.read(state);
    return played && !isOverEverywhere(played.day, now) ? storedPlayed.write(played) : {};
  },
  exportData: exportDeals,
};
