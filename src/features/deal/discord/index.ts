import { withAsides } from '../../../discord/asides.ts';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { dealRoute } from '../../../discord/widgets/links.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import type { Pointer } from '../../../engine/game/lookup.ts';
import { playerOf } from '../../player/api.ts';
import { dealEndOperation, dealStartOperation, startDeal, type Turn, takeTurn, visitTable } from '../api.ts';
import { say } from '../messages.ts';
import { dealAnswerRoute, gameScreen, noDealAnswerRoute, openCaseRoute } from './board-view.ts';
import { endingScreen, endingText } from './ending-view.ts';
import { explanations } from './explanations.ts';
import {
  keepCaseRoute,
  lobbyRoute,
  lobbyScreen,
  pickTableRoute,
  tableNote,
  tablesRoute,
  tablesScreen,
} from './lobby-view.ts';

async function showTable({ game, actor, playerName }: Context, table?: Pointer, page = 0): Promise<Screen> {
  const found = await visitTable(game, actor, table);
  if ('terms' in found) return lobbyScreen(found, playerName, page);
  return { ...gameScreen(found, playerName), content: say.seatKept() };
}

async function play({ game, actor, playerName, overview }: Context, turn: Turn): Promise<Screen> {
  const played = await takeTurn(game, actor, turn);
  const screen = gameScreen(played, playerName);
  // A board has no row to spare.
  return played.end ? withAsides(screen, overview.asides, played) : screen;
}

const suggestTables: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  return suggestNamed(typed, player.catalog.current.deals, (deal) => tableNote(player, deal));
};

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'deal',
      description: say.command(),
      help: { topic: 'money', isOfUse: ({ catalog }) => catalog.current.deals.length > 0 },
      audience: 'channel',
      options: { table: optional(textOption(say.tableOption(), suggestTables)) },
      run: (context, { table }) => showTable(context, table === undefined ? undefined : { typed: table }),
    }),
  ],
  handlers: [
    // A new message, so that the ending under "Play again" stays in the channel with its secret.
    handle(dealRoute, async (context, { table }) => ({
      ...(await showTable(context, { ref: table })),
      placement: 'new',
    })),
    handle(lobbyRoute, (context, { table, page }) => showTable(context, { ref: table }, page)),
    handle(tablesRoute, async ({ game, actor }, { page }) => tablesScreen(await playerOf(game, actor), page)),
    handle(pickTableRoute, (context, _args, { picked }) => showTable(context, { ref: picked })),
    handle(keepCaseRoute, async ({ game, actor, playerName }, choice) =>
      gameScreen(await startDeal(game, actor, choice), playerName),
    ),
    handle(openCaseRoute, (context, { number, ...moment }) => play(context, { ...moment, move: number })),
    handle(dealAnswerRoute, (context, moment) => play(context, { ...moment, move: 'deal' })),
    handle(noDealAnswerRoute, (context, moment) => play(context, { ...moment, move: 'no-deal' })),
  ],
  explanations,
  operationViews: [
    showOperation(dealStartOperation, {
      emoji: '💼',
      inStats: say.feesInStats(),
      summary: ({ outcome: { name, fee } }, { catalog }) =>
        fee.length > 0
          ? say.startedSummary({ table: name, fee: bundleText(catalog, fee) })
          : say.startedFreeSummary({ table: name }),
    }),
    showOperation(dealEndOperation, {
      emoji: '🎩',
      inStats: say.winningsInStats(),
      summary: ({ outcome }, { catalog }) => endingText(catalog, outcome),
      details: ({ outcome }, { player, playerName }) => endingScreen(player.catalog, playerName, outcome),
    }),
  ],
};
