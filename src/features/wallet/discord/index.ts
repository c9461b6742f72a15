import { type Feature, showOperation } from '../../../discord/feature.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { enrolmentOperation } from '../../../engine/game/enrolment.ts';
import { isOverEverywhere } from '../../../kernel/calendar.ts';
import { dailyOperation, nextDailyAt, storedDaily } from '../rules.ts';
import { commands, handlers } from './commands.ts';
import { explanations } from './explanations.ts';

export { dailyButton, shortfallButton, shortfallText } from './views.ts';

export const wallet: Feature = {
  commands,
  handlers,
  explanations,
  operationViews: [
    showOperation(enrolmentOperation, {
      emoji: '🎁',
      summary: ({ outcome }, { catalog }) => `Starting kit: ${bundleText(catalog, outcome.kit)}`,
    }),
    showOperation(dailyOperation, {
      emoji: '🌅',
      summary: ({ outcome }, { catalog }) => `Daily reward: ${bundleText(catalog, outcome.reward)}`,
      isUndoable: () => true,
    }),
  ],
  keptState({ state, now }) {
    const last = storedDaily.read(state);
    return last && !isOverEverywhere(last.day, now) ? storedDaily.write({ day: last.day, streak: 0 }) : {};
  },
  exportData(player) {
    const last = storedDaily.read(player.state);
    return { daily: last && { streak: last.streak, next: nextDailyAt(player).toISOString() } };
  },
};
