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
  exportData(player) {
    const last = dailySlice.read(player.state);
    return { daily: last && { streak: last.streak, next: nextDailyAt(player).toISOString() } };
  },
};
