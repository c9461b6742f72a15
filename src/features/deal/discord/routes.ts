import { defineRoute } from '../../../discord/screens/route.ts';

export const lobbyRoute = defineRoute('deal-lobby', { page: 'number', table: 'text' });
export const tablesRoute = defineRoute('deal-tables', { page: 'number' });
export const pickTableRoute = defineRoute('deal-table', {});
export const keepCaseRoute = defineRoute('deal-keep', { own: 'number', fingerprint: 'text', table: 'text' });
export const openCaseRoute = defineRoute('deal-open', { game: 'number', step: 'number', number: 'number' });
export const dealAnswerRoute = defineRoute('deal-yes', { game: 'number', step: 'number' });
export const noDealAnswerRoute = defineRoute('deal-no', { game: 'number', step: 'number' });
