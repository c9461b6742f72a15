import type { Feature } from '../../../discord/feature.ts';
import { bundleText } from '../../../discord/legacy/amounts.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { dealEndOperation, dealStartOperation } from '../state.ts';
import { handlers } from './buttons.ts';
import { commands } from './commands.ts';
import { endingScreen, endingText } from './ending-view.ts';
import { explanations } from './explanations.ts';

export const feature: Feature = {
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
    }),
  ],
};
