import { isOverEverywhere } from '../../core/calendar.ts';
import { type Feature, tell } from '../../discord/feature.ts';
import { bundleText } from '../../ui/amounts.ts';
import { handlers } from './buttons.ts';
import { commands } from './commands.ts';
import { endingScreen, endingText } from './ending-view.ts';
import { explanations } from './explanations.ts';
import { exportDeals } from './export.ts';
import { dealEndOperation, dealStartOperation, playedSlice } from './state.ts';
import { bestDeals } from './tables.ts';

export { finishedDeals } from './finished.ts';
export { type BestDeal, dealStanding, topDeals } from './ranking.ts';
export { dealEndOperation, dealStartOperation } from './state.ts';

export const deal: Feature = {
  commands,
  handlers,
  explanations,
  stories: [
    tell(dealStartOperation, {
      emoji: '💼',
      summary: ({ outcome }, { catalog }) =>
        `Started a game at ${outcome.name} for ${bundleText(catalog, outcome.fee, 'free')}`,
    }),
    tell(dealEndOperation, {
      emoji: '🎩',
      summary: ({ outcome }, { catalog }) => endingText(catalog, outcome),
      details: ({ outcome }, { player, playerName }) => endingScreen(player.catalog, playerName, outcome),
      isUndoable: () => true,
    }),
  ],
  personalTables: [{ table: bestDeals, users: [bestDeals.userId] }],
  keptState({ state, now }) {
    const played = playedSlice.read(state);
    return played && !isOverEverywhere(played.day, now) ? playedSlice.write(played) : {};
  },
  exportData: exportDeals,
};
