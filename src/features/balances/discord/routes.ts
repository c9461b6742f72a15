import { defineRoute } from '../../../discord/screens/route.ts';

export const applyRoute = defineRoute('balances-apply', { id: 'text' }, { commits: true });
export const discardRoute = defineRoute('balances-discard', { id: 'text' });
export const askUndoRoute = defineRoute('balances-undo-ask', { id: 'text' });
export const undoRoute = defineRoute('balances-undo', { id: 'text' }, { commits: true });
