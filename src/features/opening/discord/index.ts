import type { Feature } from '../../../discord/feature.ts';
import { bundleText } from '../../../discord/legacy/amounts.ts';
import { rarestFirst } from '../../../discord/legacy/things.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { dropsOf, openingOperation } from '../outcome.ts';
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
        return `Opened ${openedText(catalog, outcome)}; best: ${bundleText(catalog, best)}`;
      },
      details: resultScreen,
    }),
  ],
};
