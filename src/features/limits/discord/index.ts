import type { Feature } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { capOperation, pauseOperation } from '../rules.ts';
import { commands, handlers } from './commands.ts';
import { explanations } from './explanations.ts';
import { capText, pauseText } from './views.ts';

/** The controls. The guard that applies them is `game/stakes.ts`, which no game can be built without. */
export const feature: Feature = {
  commands,
  handlers,
  explanations,
  operationViews: [
    showOperation(capOperation, { emoji: '🛡️', summary: ({ outcome }, { catalog }) => capText(catalog, outcome) }),
    showOperation(pauseOperation, { emoji: '⏸️', summary: ({ outcome }) => pauseText(outcome) }),
  ],
};
