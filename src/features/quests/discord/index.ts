import { bundleText } from '../../../catalog/amounts/text.ts';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import type { Feature } from '../../../discord/feature.ts';
import { explain, handle } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS, questsRoute } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { allOf } from '../../../messages/text.ts';
import { playerOf } from '../../player/api.ts';
import { claimQuests, hasQuests, noQuestFinished, questOperation } from '../api.ts';
import { say } from '../messages.ts';
import { claimedScreen, claimRoute, questAside, questsScreen } from './views.ts';

async function showQuests({ game, actor, locale }: Context, page = 0): Promise<Screen> {
  return questsScreen(locale, await playerOf(game, actor), page);
}

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'quests',
      description: say.command(),
      help: { topic: 'money', isOfUse: hasQuests },
      run: (context) => showQuests(context),
    }),
  ],
  handlers: [
    handle(questsRoute, (context, { page }) => showQuests(context, page)),
    handle(claimRoute, async ({ game, actor, locale }, { after }) =>
      claimedScreen(locale, await claimQuests(game, actor, after)),
    ),
  ],
  explanations: [explain(noQuestFinished, () => notice(say.noneFinished(), LINKS.quests))],
  operationViews: [
    showOperation(questOperation, {
      emoji: '🧭',
      inStats: say.inStats(),
      summary: ({ outcome }, { catalog }) =>
        say.summary({
          reward: bundleText(catalog, outcome.reward),
          quests: allOf(
            outcome.quests.map(({ id, name }) => name ?? id),
            120,
          ),
        }),
    }),
  ],
  aside: questAside,
};
