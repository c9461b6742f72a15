import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { dealRoute } from '../../../discord/widgets/links.ts';
import type { Turn } from '../play-rules.ts';
import { start, takeTurn } from '../service.ts';
import { dealAt } from '../start-rules.ts';
import { tablesScreen } from './lobby-view.ts';
import {
  dealAnswerRoute,
  keepCaseRoute,
  lobbyRoute,
  noDealAnswerRoute,
  openCaseRoute,
  pickTableRoute,
  tablesRoute,
} from './routes.ts';
import { showGame, showTable } from './screens.ts';

function showTableAt(context: Context, ref: string, page = 0): Promise<Screen> {
  return showTable(context, (player) => dealAt(player, ref), page);
}

async function play(context: Context, turn: Turn): Promise<Screen> {
  return showGame(context, await takeTurn(context.game, context.actor, turn), turn.game);
}

export const handlers = [
  // A new message, so that the ending under "Play again" stays in the channel with its secret.
  handle(dealRoute, async (context, { table }) => ({ ...(await showTableAt(context, table)), placement: 'new' })),
  handle(lobbyRoute, (context, { table, page }) => showTableAt(context, table, page)),
  handle(tablesRoute, async ({ game, actor }, { page }) => tablesScreen(await game.player(actor), page)),
  handle(pickTableRoute, (context, _args, { picked }) => showTableAt(context, picked)),
  handle(keepCaseRoute, async (context, pick) => {
    const { player, operation } = await start(context.game, context.actor, pick);
    return showGame(context, player, operation.number);
  }),
  handle(openCaseRoute, (context, { number, ...moment }) => play(context, { ...moment, move: number })),
  handle(dealAnswerRoute, (context, moment) => play(context, { ...moment, move: 'deal' })),
  handle(noDealAnswerRoute, (context, moment) => play(context, { ...moment, move: 'no-deal' })),
];
