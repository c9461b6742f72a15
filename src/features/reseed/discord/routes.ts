import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button } from '../../../discord/screens/screen.ts';

export const applyRoute = defineRoute('reseed-apply', { draft: 'text' });
export const discardRoute = defineRoute('reseed-discard', { draft: 'text' });
export const versionsRoute = defineRoute('versions', { page: 'number' });
export const rollbackRoute = defineRoute('rollback', { version: 'number' });
export const pickRollbackRoute = defineRoute('rollback-pick', {});
export const exportRoute = defineRoute('catalog-export', {});

export const VERSIONS: Button = { target: versionsRoute.to({ page: 0 }), label: 'Versions', emoji: '🗂️' };
export const EXPORT: Button = { target: exportRoute.to({}), label: 'Export', emoji: '📤' };
