import { withAsides } from '../../../discord/asides.ts';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { balanceRoute, dailyRoute, LINKS } from '../../../discord/widgets/links.ts';
import { roleText, timeText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { cannotAfford, holdingFull } from '../../../engine/ledger/movements.ts';
import { anyOf, lines } from '../../../messages/text.ts';
import { playerOf } from '../../player/api.ts';
import { alreadyClaimed, claimDaily, dailyNeedsRole, dailyOperation, hasDaily, noDaily } from '../api.ts';
import { say } from '../messages.ts';
import { balanceScreen, dailyScreen, shortfallScreen, streakHint } from './views.ts';

export { dailyButton, shortfallButton, shortfallText } from './views.ts';

export async function showBalance({ game, actor, playerName }: Context): Promise<Screen> {
  return balanceScreen(await playerOf(game, actor), playerName);
}

export async function payDaily({ game, actor, overview }: Context): Promise<Screen> {
  const done = await claimDaily(game, actor);
  return withAsides(dailyScreen(done), overview.asides, done);
}

export const feature: Feature = {
  commands: [
    defineCommand({ name: 'balance', description: say.balanceCommand(), help: { topic: 'money' }, run: showBalance }),
    defineCommand({
      name: 'daily',
      description: say.dailyCommand(),
      help: { topic: 'money', isOfUse: hasDaily },
      run: payDaily,
    }),
  ],
  handlers: [handle(balanceRoute, showBalance), handle(dailyRoute, payDaily)],
  explanations: [
    explain(cannotAfford, async ({ missing }, { game, actor }) =>
      shortfallScreen(await playerOf(game, actor), missing),
    ),
    explain(holdingFull, async ({ id }, { game, actor }) =>
      notice(say.holdingFull({ thing: nameOf((await playerOf(game, actor)).catalog.get(id)) })),
    ),
    explain(alreadyClaimed, async ({ next }, { game, actor }) =>
      notice(lines(say.alreadyClaimed({ when: timeText(next) }), streakHint(await playerOf(game, actor))), LINKS.shop),
    ),
    explain(noDaily, () => notice(say.noDaily(), LINKS.help)),
    explain(dailyNeedsRole, ({ roleIds }) =>
      notice(say.needsRole({ roles: anyOf(roleIds.map(roleText), 1_000) }), LINKS.help),
    ),
  ],
  operationViews: [
    showOperation(dailyOperation, {
      emoji: '🌅',
      inStats: say.inStats(),
      summary: ({ outcome }, { catalog }) => say.dailySummary({ reward: bundleText(catalog, outcome.reward) }),
    }),
  ],
};
