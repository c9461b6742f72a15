import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { memberOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { invite } from '../../trade/discord/index.ts';
import { compare, comparedWithSelf, fingerprintOfSwap, nobodyToCompare } from '../api.ts';
import { say } from '../messages.ts';
import { compareRoute, comparisonScreen, swapRoute } from './views.ts';

async function show({ game, actor }: Context, userId: string, page: number): Promise<Screen> {
  return comparisonScreen(await compare(game, actor, userId), page);
}

/** To make an offer is to accept it, so only the swap that was shown is offered. */
async function offerSwap(context: Context, userId: string, fingerprint: string): Promise<Screen> {
  const comparison = await compare(context.game, context.actor, userId);
  const { swap } = comparison;
  if (!swap || fingerprintOfSwap(swap) !== fingerprint) return comparisonScreen(comparison, 0, say.changed());
  const hasLeft = await context.members.hasLeft({ guildId: context.actor.guildId, userId });
  return invite(context, { partner: { userId, joinedAt: hasLeft ? null : undefined }, goods: swap });
}

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'compare',
      description: say.command(),
      help: { topic: 'together', isOfUse: ({ catalog }) => catalog.current.items.length > 0 },
      options: { user: memberOption(say.userOption()) },
      run: (context, { user }) => show(context, user.id, 0),
    }),
  ],
  handlers: [
    handle(compareRoute, (context, { user, page }) => show(context, user, page)),
    handle(swapRoute, (context, { user, fingerprint }) => offerSwap(context, user, fingerprint)),
  ],
  explanations: [
    explain(comparedWithSelf, () => notice(say.self(), LINKS.collection)),
    explain(nobodyToCompare, ({ userId }) => notice(say.neverPlayed({ user: userText(userId) }), LINKS.leaderboard)),
  ],
};
