import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle, type OperationView, operationViewsOf } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { historyRoute, LINKS, operationRoute } from '../../../discord/widgets/links.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import { findOperation, listOperations } from '../../../engine/ledger/history.ts';
import { historyScreen, pickOperationRoute } from './views.ts';

const PAGE_SIZE = 10;

async function showHistory(context: Context, page: number): Promise<Screen> {
  const { game, actor } = context;
  const operationViews = operationViewsOf(context.features);
  const player = await game.player(actor);
  const found = await listOperations(game.db, actor, {
    kinds: [...operationViews.keys()],
    skip: page * PAGE_SIZE,
    most: PAGE_SIZE + 1,
  });
  const entries = found
    .slice(0, PAGE_SIZE)
    .map((operation) => ({ operation, view: operationViews.get(operation.kind) as OperationView }));
  return historyScreen(player, { entries, number: page, hasOlder: found.length > PAGE_SIZE });
}

async function details(context: Context, number: number, page: number): Promise<Screen> {
  const { game, actor, playerName } = context;
  const operation = await findOperation(game.db, actor, number);
  const view = operation && operationViewsOf(context.features).get(operation.kind);
  if (!operation || !view?.details) throw outdated();
  return view.details(operation, { player: await game.player(actor), playerName, page });
}

export const history: Feature = {
  commands: [
    defineCommand({
      name: 'history',
      description: 'Look back at your receipts and openings',
      run: (context) => showHistory(context, 0),
    }),
  ],
  handlers: [
    handle(historyRoute, (context, { page }) => showHistory(context, page)),
    handle(operationRoute, async (context, { number, page }) => ({
      ...(await details(context, number, page)),
      placement: 'in-place',
    })),
    handle(pickOperationRoute, async (context, _args, { picked }) => {
      const screen = await details(context, Number(picked), 0);
      return { ...screen, rows: [...(screen.rows ?? []), [{ ...LINKS.history, label: 'Back to history' }]] };
    }),
  ],
};
