import { defineRoute } from '../../../discord/screens/route.ts';

export const previewRoute = defineRoute('import', { id: 'text' });
export const applyRoute = defineRoute('import-apply', { id: 'text', draft: 'text' }, { commits: true });
export const modeRoute = defineRoute('import-mode', { id: 'text', replaces: 'number' });
export const pickKeyRoute = defineRoute('import-key', { id: 'text' });
export const columnsRoute = defineRoute('import-columns', { id: 'text', key: 'text', page: 'number' });
export const pickColumnRoute = defineRoute('import-column', { id: 'text', key: 'text' });
/** `order` is the places of the rarities picked so far, a digit of base 36 for each. */
export const orderRoute = defineRoute('import-order', { id: 'text', order: 'text' });
export const orderedRoute = defineRoute('import-ordered', { id: 'text', order: 'text' });
