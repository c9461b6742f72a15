import { type Feature, showOperation } from '../../../discord/feature.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { rarestFirst } from '../../../discord/widgets/things.ts';
import { dropsOf, openingOperation } from '../outcome.ts';
import { handlers } from './buttons.ts';
import { commands } from './commands.ts';
import { explanations } from './explanations.ts';
import { openedText, resultScreen } from './result-view.ts';

export { type Opening, openingOperation } from '../outcome.ts';
export { REVEAL_STYLES, type RevealStyle, revealStyleSetting } from '../reveal-style.ts';

export const opening: Feature = {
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
      isUndoable: () => true,
    }),
  ],
};
