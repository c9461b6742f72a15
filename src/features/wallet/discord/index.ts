import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { balanceRoute, dailyRoute, LINKS } from '../../../discord/widgets/links.ts';
import { timeText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { cannotAfford, holdingFull } from '../../../engine/ledger/movements.ts';
import { playerOf } from '../../player/api.ts';
import { alreadyClaimed, claimDaily, dailyOperation, noDaily } from '../api.ts';
import { say } from '../messages.ts';
import { balanceScreen, dailyScreen, shortfallScreen } from './views.ts';

export { dailyButton, shortfallButton, shortfallText } from './views.ts';

export async function showBalance({ game, actor, playerName }: Context): Promise<Screen> {
  return balanceScreen(await playerOf(game, actor), playerName);
}

export async function payDaily({ game, actor }: Context): Promise<Screen> {
  return dailyScreen(await claimDaily(game, actor));
}

export const feature: Feature = {
  commands: [
    defineCommand({ name: 'balance', description: say.balanceCommand(), run: showBalance }),
    defineCommand({ name: 'daily', description: say.dailyCommand(), run: payDaily }),
  ],
  handlers: [handle(balanceRoute, showBalance), handle(dailyRoute, payDaily)],
  explanations: [
    explain(cannotAfford, async ({ missing }, { game, actor }) =>
      shortfallScreen(await playerOf(game, actor), missing),
    ),
    explain(holdingFull, async ({ id }, { game, actor }) =>
      notice(say.holdingFull({ thing: nameOf((await playerOf(game, actor)).catalog.get(id)) })),
    ),
    explain(alreadyClaimed, ({ next }) => notice(say.alreadyClaimed({ when: timeText(next) }), LINKS.shop)),
    explain(noDaily, () => notice(say.noDaily(), LINKS.help)),
  ],
  operationViews: [
    showOperation(dailyOperation, {
      emoji: '🌅',
      summary: ({ outcome }, { catalog }) => say.dailySummary({ reward: bundleText(catalog, outcome.reward) }),
    }),
  ],
};
