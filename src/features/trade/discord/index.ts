import { type Feature, perform } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { deleteIfExpired, expiryTask, tradeOperation } from '../api.ts';
import { say } from '../messages.ts';
import { handlers } from './buttons.ts';
import { commands } from './commands.ts';
import { explanations } from './explanations.ts';
import { tradeScreen, tradeText } from './views.ts';

export { invite } from './screens.ts';

export const feature: Feature = {
  commands,
  handlers,
  explanations,
  operationViews: [
    showOperation(tradeOperation, {
      emoji: '🤝',
      inStats: say.inStats(),
      summary: ({ outcome }, { catalog }) => tradeText(catalog, outcome),
      details: tradeScreen,
    }),
  ],
  performers: [perform(expiryTask, (task, { game }) => deleteIfExpired(game, task))],
};
