import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { leaderboardRoute } from '../../../discord/widgets/links.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import type { Named } from '../../../engine/game/lookup.ts';
import { fold } from '../../../kernel/names.ts';
import { playerOf } from '../../player/api.ts';
import { type BoardChoice, boardsOf, leaderboardOf, recount } from '../api.ts';
import { say } from '../messages.ts';
import { boardName, boardRoute, leaderboardScreen, pickBoardRoute } from './views.ts';

async function show({ game, actor }: Context, choice?: BoardChoice, page = 0): Promise<Screen> {
  const leaderboard = await leaderboardOf(game, actor, choice);
  const { viewer, board, isStale } = leaderboard;
  const afterwards = isStale ? () => recount(game, viewer, board) : undefined;
  return { ...leaderboardScreen(leaderboard, page), afterwards };
}

/** In the reader's language, as that is what they type. */
async function boardNames({ game, actor, locale }: Context): Promise<Named[]> {
  const { catalog } = await playerOf(game, actor);
  return boardsOf(catalog).map((board) => {
    const name = locale.plain(boardName(catalog, board));
    return { id: board.id, name, foldedName: fold(name) };
  });
}

const suggestBoards: Suggest = async (typed, context) => suggestNamed(typed, await boardNames(context));

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'leaderboard',
      description: say.command(),
      audience: 'channel',
      options: { board: optional(textOption(say.boardOption(), suggestBoards)) },
      run: async (context, { board }) =>
        show(context, board === undefined ? undefined : { typed: board, names: await boardNames(context) }),
    }),
  ],
  handlers: [
    handle(leaderboardRoute, async (context) => ({ ...(await show(context)), placement: 'new' })),
    handle(boardRoute, (context, { board, page }) => show(context, { id: board }, page)),
    handle(pickBoardRoute, (context, _args, { picked }) => show(context, { id: picked })),
  ],
};
