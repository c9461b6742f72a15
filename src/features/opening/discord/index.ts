import type { Feature } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { rarestFirst } from '../../../discord/widgets/things.ts';
import { dropsOf, openingOperation } from '../api.ts';
import { say } from '../messages.ts';
import { handlers } from './buttons.ts';
import { commands } from './commands.ts';
import { explanations } from './explanations.ts';
import { openedText, resultScreen } from './result-view.ts';

export const feature: Feature = {
  commands,
  handlers,
  explanations,
  operationViews: [
    showOperation(openingOperation, {
      emoji: '🎉',
      summary({ outcome }, { catalog }) {
        const best = rarestFirst(catalog, dropsOf(outcome)).slice(0, 1);
        return say.summary({ boxes: openedText(catalog, outcome), best: bundleText(catalog, best) });
      },
      details: resultScreen,
    }),
  ],
};
