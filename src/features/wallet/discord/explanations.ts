import { time } from 'discord.js';
import { explain } from '../../../discord/feature.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { cannotAfford, holdingFull } from '../../../engine/ledger/movements.ts';
import { alreadyClaimed, noDaily } from '../rules.ts';
import { shortfallScreen } from './views.ts';

export const explanations = [
  explain(cannotAfford, async ({ missing }, { game, actor }) => shortfallScreen(await game.player(actor), missing)),
  explain(holdingFull, async ({ id }, { game, actor }) => {
    const name = nameOf((await game.player(actor)).catalog.get(id));
    return notice(`That could take your ${name} past the limit of 10^15 that one player can hold. Spend some first.`);
  }),
  explain(alreadyClaimed, ({ next }) =>
    notice(`You have already claimed today's reward. Come back ${time(next, 'R')}.`, LINKS.shop),
  ),
  explain(noDaily, () => notice('This shop has no daily reward. /help shows what it does have.', LINKS.help)),
];
