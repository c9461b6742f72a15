import type { Feature } from '../../discord/feature.ts';
import { showOperation } from '../../discord/operation-view.ts';
import { chatOperation, payForMessage, rereadChatTerms } from './api.ts';
import { say } from './messages.ts';

export const feature: Feature = {
  operationViews: [
    showOperation(chatOperation, { emoji: '💬', inStats: say.inStats(), summary: () => say.summary(), folds: true }),
  ],
  hear: ({ game }, heard, stopping) => payForMessage(game, heard, stopping),
  greet: async ({ game, actor }) => rereadChatTerms(game, actor),
};
