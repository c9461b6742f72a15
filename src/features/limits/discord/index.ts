import { type Feature, showOperation } from '../../../discord/feature.ts';
import { capOperation, keptLimits, pauseOperation } from '../rules.ts';
import { commands, handlers } from './commands.ts';
import { explanations } from './explanations.ts';
import { capText, pauseText } from './views.ts';

/** The controls. The guard that applies them is `game/stakes.ts`, which no game can be built without. */
export const limits: Feature = {
  commands,
  handlers,
  explanations,
  operationViews: [
    showOperation(capOperation, { emoji: '🛡️', summary: ({ outcome }, { catalog }) => capText(catalog, outcome) }),
    showOperation(pauseOperation, { emoji: '⏸️', summary: ({ outcome }) => pauseText(outcome) }),
  ],
  keptState: keptLimits,
};
