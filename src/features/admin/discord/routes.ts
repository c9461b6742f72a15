import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button } from '../../../discord/screens/screen.ts';
import type { Player } from '../../../engine/game/player.ts';
import { say } from '../messages.ts';

export const inspectRoute = defineRoute('admin-inspect', { user: 'text', page: 'number' });
export const pickUndoRoute = defineRoute('admin-undo-pick', { user: 'text' });
export const undoRoute = defineRoute('admin-undo', { user: 'text', operation: 'number' }, { commits: true });
export const cancelOrdersRoute = defineRoute(
  'admin-cancel-orders',
  { user: 'text', version: 'number' },
  { commits: true },
);
export const auditRoute = defineRoute('admin-audit', {});
export const actionLogRoute = defineRoute('admin-log', { page: 'number' });
/** 0 days is all time. */
export const statsRoute = defineRoute('admin-stats', { days: 'number' });
/** The log links to it, and `features/balances` answers. */
export const balanceImportRoute = defineRoute('balances-import', { id: 'text' });
export const settingsRoute = defineRoute('admin-settings', {});
export const clearSettingRoute = defineRoute('admin-clear', {});

export const USUAL_STATS_DAYS = 30;

export const ADMIN_LINKS = {
  stats: { target: statsRoute.to({ days: USUAL_STATS_DAYS }), label: say.stats(), emoji: '📊' },
  audit: { target: auditRoute.to({}), label: say.audit(), emoji: '🧾' },
  settings: { target: settingsRoute.to({}), label: say.settings(), emoji: '⚙️' },
} as const satisfies Record<string, Button>;

export function inspectButton(user: string): Button {
  return { target: inspectRoute.to({ user, page: 0 }), label: say.inspect(), emoji: '🔎' };
}

export function cancelOrdersButton({ userId, version }: Player): Button {
  return { target: cancelOrdersRoute.to({ user: userId, version }), label: say.cancelOrders(), style: 'danger' };
}

export function undoButton(user: string, operation: number): Button {
  return { target: undoRoute.to({ user, operation }), label: say.undo(), style: 'danger' };
}
