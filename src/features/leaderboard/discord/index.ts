import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { leaderboardRoute } from '../../../discord/widgets/links.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { findNamed } from '../../../engine/game/lookup.ts';
import { type Board, boardsOf } from '../boards.ts';
import { rankingOf } from '../service.ts';
import { boardRoute, leaderboardScreen, pickBoardRoute } from './views.ts';

type Choose = (boards: readonly Board[]) => Board | undefined;

/** With no board chosen, or one that has left the catalog, it shows the first. */
async function show({ game, actor }: Context, choose?: Choose, page = 0): Promise<Screen> {
  const viewer = await game.player(actor);
  const boards = boardsOf(viewer.catalog);
  const board = choose?.(boards) ?? (boards[0] as Board);
  const ranking = await rankingOf(game, viewer, board);
  return { ...leaderboardScreen(viewer, board, ranking, page), afterwards: ranking.recount };
}

function withId(id: string): Choose {
  return (boards) => boards.find((board) => board.id === id);
}

/** A long currency id is typed in full, but is not the board's id. */
function typedAs(typed: string): Choose {
  return (boards) =>
    boards.find((board) => board.kind === 'currency' && board.currency === typed) ??
    findNamed(typed, boards, 'leaderboard');
}

const suggestBoards: Suggest = async (typed, { game, actor }) =>
  suggestNamed(typed, boardsOf((await game.player(actor)).catalog));

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'leaderboard',
      description: 'See who leads this server',
      audience: 'channel',
      options: { board: optional(textOption('A currency, Collection, a stat or Best deal', suggestBoards)) },
      run: (context, { board }) => show(context, board === undefined ? undefined : typedAs(board)),
    }),
  ],
  handlers: [
    handle(leaderboardRoute, async (context) => ({ ...(await show(context)), placement: 'new' })),
    handle(boardRoute, (context, { board, page }) => show(context, withId(board), page)),
    handle(pickBoardRoute, (context, _args, { picked }) => show(context, withId(picked))),
  ],
};
