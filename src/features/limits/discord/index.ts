import type { Feature } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { capOperation, pauseOperation } from '../api.ts';
import { say } from '../messages.ts';
import { commands, handlers } from './commands.ts';
import { explanations } from './explanations.ts';
import { capText } from './views.ts';

/** The controls. The guard that applies them is `engine/game/stakes.ts`, which no game can be built without. */
export const feature: Feature = {
  commands,
  handlers,
  explanations,
  operationViews: [
    showOperation(capOperation, { emoji: '🛡️', summary: ({ outcome }, { catalog }) => capText(catalog, outcome) }),
    showOperation(pauseOperation, { emoji: '⏸️', summary: ({ outcome }) => say.pause({ days: outcome.days }) }),
  ],
};
