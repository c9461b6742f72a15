import { time } from 'discord.js';
import { explain } from '../../../discord/feature.ts';
import { counted } from '../../../discord/legacy/text.ts';
import { nameOf } from '../../../discord/legacy/things.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { gameMovedOn, noDeals, playedOut, termsChanged } from '../refusals.ts';
import { otherTables } from './lobby-view.ts';
import { showGame, showLobby } from './screens.ts';

export const explanations = [
  explain(noDeals, () => notice('This shop has no Deal or No Deal table. /help shows what it does have.', LINKS.help)),
  explain(playedOut, async ({ deal, next }, { game, actor }) =>
    notice(
      `${nameOf(deal)} allows ${counted(deal.perDay ?? 0, 'game')} a day, and you have none left today. ` +
        `Come back ${time(next, 'R')}.`,
      ...otherTables(await game.player(actor), deal),
      LINKS.shop,
    ),
  ),
  explain(termsChanged, async ({ deal }, context) => ({
    ...notice('That board was out of date, so nothing was charged. It is now current: look it over and choose again.'),
    behind: await showLobby(context, await context.game.player(context.actor), deal),
  })),
  explain(gameMovedOn, async ({ game }, context) => ({
    ...(await showGame(context, await context.game.player(context.actor), game)),
    placement: 'in-place',
  })),
];
