import { type Feature, tell } from '../../discord/feature.ts';
import { commands, handlers } from './commands.ts';
import { explanations } from './explanations.ts';
import { capOperation, keptLimits, pauseOperation } from './rules.ts';
import { capText, pauseText } from './views.ts';

/** The controls. The guard that applies them is `game/stakes.ts`, which no game can be built without. */
export const limits: Feature = {
  commands,
  handlers,
  explanations,
  stories: [
    tell(capOperation, { emoji: '🛡️', summary: ({ outcome }, { catalog }) => capText(catalog, outcome) }),
    tell(pauseOperation, { emoji: '⏸️', summary: ({ outcome }) => pauseText(outcome) }),
  ],
  keptState: keptLimits,
};
