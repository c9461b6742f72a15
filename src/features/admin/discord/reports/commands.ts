import type { Context } from '../../../../discord/context.ts';
import { memberOption } from '../../../../discord/options.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { type Audit, auditLedger } from '../../../../engine/ledger/audit.ts';
import { listOperations } from '../../../../engine/ledger/history.ts';
import { DAY_MS } from '../../../../kernel/calendar.ts';
import { listAdminActions } from '../../record.ts';
import { notAPerson } from '../../refusals.ts';
import { readStats } from '../../reports/stats.ts';
import { playerFor } from '../../service.ts';
import { undoneAmong } from '../../undo/service.ts';
import { defineAdminCommand, handleAsAdmin } from '../access.ts';
import { actionLogRoute, auditRoute, inspectRoute, statsRoute, USUAL_STATS_DAYS } from '../routes.ts';
import { undoPolicyOf } from '../undo/commands.ts';
import { summaryOf } from '../undo/views.ts';
import { auditScreen } from './audit-view.ts';
import { type Inspected, inspectScreen } from './inspect-view.ts';
import { statsScreen } from './stats-view.ts';

const PAGE_SIZE = 8;

async function inspect(context: Context, userId: string, page: number): Promise<Screen> {
  const { game, actor, overview } = context;
  const player = await playerFor(game, actor, userId);
  const kinds = [...overview.operationViews.keys()];
  const found = await listOperations(game.db, player, { kinds, skip: page * PAGE_SIZE, most: PAGE_SIZE + 1 });
  const undone = await undoneAmong(
    game.db,
    player,
    found.map(({ number }) => number),
  );
  const isUndoable = undoPolicyOf(context);
  const entries = found.slice(0, PAGE_SIZE).map((operation): Inspected => {
    const summary = summaryOf(overview, player, operation);
    if (undone.has(operation.number)) return { operation, summary, standing: 'undone' };
    return { operation, summary, standing: isUndoable(operation) ? 'undoable' : 'final' };
  });
  return inspectScreen(player, entries, page, found.length > PAGE_SIZE);
}

async function showLog({ game, actor }: Context, page: number, ledger?: Audit): Promise<Screen> {
  const found = await listAdminActions(game.db, actor.guildId, page * PAGE_SIZE, PAGE_SIZE + 1);
  const log = { actions: found.slice(0, PAGE_SIZE), number: page, hasOlder: found.length > PAGE_SIZE };
  return auditScreen((await game.player(actor)).catalog, log, ledger);
}

async function audit(context: Context): Promise<Screen> {
  return showLog(context, 0, await auditLedger(context.game.db, context.actor.guildId));
}

async function showStats({ game, actor }: Context, days: number): Promise<Screen> {
  const server = await game.player(actor);
  const since = days === 0 ? undefined : new Date(server.now.getTime() - days * DAY_MS);
  return statsScreen(server.catalog, await readStats(game.db, server, since), days);
}

export const commands = [
  defineAdminCommand({
    name: 'inspect',
    description: "See a player's holdings and operations",
    options: { user: memberOption('Whose') },
    async run(context, { user }) {
      if (user.isBot) throw notAPerson();
      return inspect(context, user.id, 0);
    },
  }),
  defineAdminCommand({ name: 'audit', description: 'Check the ledger, and see what admins have done', run: audit }),
  defineAdminCommand({
    name: 'stats',
    description: 'See where money comes from and goes, and the top boxes',
    run: (context) => showStats(context, USUAL_STATS_DAYS),
  }),
];

export const handlers = [
  handleAsAdmin(inspectRoute, (context, { user, page }) => inspect(context, user, page)),
  handleAsAdmin(auditRoute, audit),
  handleAsAdmin(actionLogRoute, (context, { page }) => showLog(context, page)),
  handleAsAdmin(statsRoute, (context, { days }) => showStats(context, days)),
];
