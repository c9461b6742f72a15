import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Delivery, Screen } from '../../../discord/screens/screen.ts';
import { leaderboardRoute } from '../../../discord/widgets/links.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import type { Named } from '../../../engine/game/lookup.ts';
import { searchForm } from '../../../kernel/names.ts';
import { playerOf } from '../../player/api.ts';
import type { Leaderboard } from '../api.ts';
import { amongMembers, type BoardChoice, boardsOf, leaderboardOf, recount } from '../api.ts';
import { say } from '../messages.ts';
import { boardName, boardRoute, leaderboardScreen, PAGE_SIZE, pickBoardRoute } from './views.ts';

async function show({ game, actor, animations, members }: Context, choice?: BoardChoice, page = 0): Promise<Screen> {
  const read = async (chosen?: BoardChoice): Promise<Leaderboard> =>
    amongMembers(await leaderboardOf(game, actor, chosen), (page + 1) * PAGE_SIZE, (userId) =>
      members.hasLeft({ guildId: actor.guildId, userId }),
    );
  // A recount that ends late must not draw over a board that the player has moved on to.
  const key = `leaderboard:${actor.guildId}:${actor.userId}`;
  await animations.interrupt(key);
  const leaderboard = await read(choice);
  const { viewer, board, isStale, isOutdated } = leaderboard;
  const screen = leaderboardScreen(leaderboard, page);
  if (!isStale) return screen;
  const showRecount = async ({ redraw }: Pick<Delivery, 'redraw'>): Promise<void> => {
    await redraw(leaderboardScreen(await read({ id: board.id }), page));
  };
  const whenRecounted = isOutdated ? animations.book(key, showRecount) : undefined;
  return { ...screen, afterwards: (delivery) => recount(game, viewer, board).then(() => whenRecounted?.(delivery)) };
}

/** In the reader's language, as that is what they type, unless they have typed a whole name in English. */
async function boardNames({ game, actor, locale, locales }: Context, typed = ''): Promise<Named[]> {
  const { catalog } = await playerOf(game, actor);
  const [own = [], english = []] = [locale, locales.all[0]].map((writer) =>
    boardsOf(catalog).map((board) => {
      const name = writer.plain(boardName(catalog, board));
      return { id: board.id, name, foldedName: searchForm(name) };
    }),
  );
  const isTyped = ({ foldedName }: Named): boolean => foldedName === searchForm(typed);
  return !own.some(isTyped) && english.some(isTyped) ? english : own;
}

const suggestBoards: Suggest = async (typed, context) => suggestNamed(typed, await boardNames(context));

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'leaderboard',
      description: say.command(),
      help: { topic: 'together' },
      audience: 'channel',
      options: { board: optional(textOption(say.boardOption(), suggestBoards)) },
      run: async (context, { board }) =>
        show(context, board === undefined ? undefined : { typed: board, names: await boardNames(context, board) }),
    }),
  ],
  handlers: [
    handle(leaderboardRoute, async (context) => ({ ...(await show(context)), placement: 'new' })),
    handle(boardRoute, (context, { board, page }) => show(context, { id: board }, page)),
    handle(pickBoardRoute, (context, _args, { picked }) => show(context, { id: picked })),
  ],
};
