import type { Context } from '../../../../discord/context.ts';
import { memberOption } from '../../../../discord/options.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { checkLedger, inspect, readLog, readStats, type User } from '../../api.ts';
import { say } from '../../messages.ts';
import { defineAdminCommand, handleAsAdmin } from '../access.ts';
import { actionLogRoute, auditRoute, inspectRoute, statsRoute, USUAL_STATS_DAYS } from '../routes.ts';
import { summaryOf } from '../undo/views.ts';
import { auditScreen } from './audit-view.ts';
import { inspectScreen } from './inspect-view.ts';
import { statsScreen } from './stats-view.ts';

async function showPlayer({ game, actor, locale, overview }: Context, user: User, page: number): Promise<Screen> {
  const kinds = [...overview.operationViews.keys()];
  const inspection = await inspect(game, actor, { user, kinds, page }, (operation, player) =>
    locale.plain(summaryOf(overview, player, operation)),
  );
  return inspectScreen(inspection, page);
}

async function audit({ game, actor }: Context): Promise<Screen> {
  const ledger = await checkLedger(game, actor.guildId);
  return auditScreen(await readLog(game, actor, 0), ledger);
}

async function showStats({ game, actor, overview }: Context, days: number): Promise<Screen> {
  return statsScreen(await readStats(game, actor, days), days, overview.operationViews);
}

export const commands = [
  defineAdminCommand({
    name: 'inspect',
    description: say.inspectCommand(),
    options: { user: memberOption(say.inspectOption()) },
    run: (context, { user }) => showPlayer(context, user, 0),
  }),
  defineAdminCommand({ name: 'audit', description: say.auditCommand(), run: audit }),
  defineAdminCommand({
    name: 'stats',
    description: say.statsCommand(),
    run: (context) => showStats(context, USUAL_STATS_DAYS),
  }),
];

export const handlers = [
  handleAsAdmin(inspectRoute, (context, { user, page }) => showPlayer(context, { id: user }, page)),
  handleAsAdmin(auditRoute, audit),
  handleAsAdmin(actionLogRoute, async ({ game, actor }, { page }) => auditScreen(await readLog(game, actor, page))),
  handleAsAdmin(statsRoute, (context, { days }) => showStats(context, days)),
];
