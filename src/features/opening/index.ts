import { type Feature, tell } from '../../discord/feature.ts';
import { bundleText } from '../../ui/amounts.ts';
import { rarestFirst } from '../../ui/things.ts';
import { handlers } from './buttons.ts';
import { commands } from './commands.ts';
import { explanations } from './explanations.ts';
import { dropsOf, openingOperation } from './outcome.ts';
import { openedText, resultScreen } from './result-view.ts';

export { type Opening, openingOperation } from './outcome.ts';
export { REVEAL_STYLES, type RevealStyle, revealStyleSetting } from './reveal-style.ts';

export const opening: Feature = {
  commands,
  handlers,
  explanations,
  stories: [
    tell(openingOperation, {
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
