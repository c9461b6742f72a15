import { explain } from '../../../discord/feature.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { timeText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { playerOf } from '../../player/api.ts';
import { gameMovedOn, gameStateOf, lobbyOf, noDeals, playedOut, termsChanged } from '../api.ts';
import { say } from '../messages.ts';
import { gameScreen } from './board-view.ts';
import { lobbyScreen, otherTables } from './lobby-view.ts';

export const explanations = [
  explain(noDeals, () => notice(say.noDeals(), LINKS.help)),
  explain(playedOut, async ({ deal, next }, { game, actor }) =>
    notice(
      say.playedOut({ table: nameOf(deal), perDay: deal.perDay ?? 0, when: timeText(next) }),
      ...otherTables(await playerOf(game, actor), deal),
      LINKS.shop,
    ),
  ),
  explain(termsChanged, async ({ deal }, { game, actor, playerName }) => ({
    ...notice(say.termsChanged()),
    behind: lobbyScreen(await lobbyOf(game, actor, deal), playerName),
  })),
  explain(gameMovedOn, async ({ game: number }, { game, actor, playerName }) => ({
    ...gameScreen(await gameStateOf(game, actor, number), playerName),
    placement: 'in-place',
  })),
];
