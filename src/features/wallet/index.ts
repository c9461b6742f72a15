import { isOverEverywhere } from '../../core/calendar.ts';
import { type Feature, tell } from '../../discord/feature.ts';
import { enrolmentOperation } from '../../game/enrolment.ts';
import { bundleText } from '../../ui/amounts.ts';
import { commands, handlers } from './commands.ts';
import { explanations } from './explanations.ts';
import { dailyOperation, dailySlice, nextDailyAt } from './rules.ts';

export { dailyButton, shortfallButton, shortfallText } from './views.ts';

export const wallet: Feature = {
  commands,
  handlers,
  explanations,
  stories: [
    tell(enrolmentOperation, {
      emoji: '🎁',
      summary: ({ outcome }, { catalog }) => `Starting kit: ${bundleText(catalog, outcome.kit)}`,
    }),
    tell(dailyOperation, {
      emoji: '🌅',
      summary: ({ outcome }, { catalog }) => `Daily reward: ${bundleText(catalog, outcome.reward)}`,
      isUndoable: () => true,
    }),
  ],
  keptState({ state, now }) {
    const last = dailySlice.read(state);
    return last && !isOverEverywhere(last.day, now) ? dailySlice.write({ day: last.day, streak: 0 }) : {};
  },
  exportData(player) {
    const last = dailySlice.read(player.state);
    return { daily: last && { streak: last.streak, next: nextDailyAt(player).toISOString() } };
  },
};
