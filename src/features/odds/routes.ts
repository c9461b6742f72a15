import { defineRoute } from '../../discord/route.ts';

export const oddsPageRoute = defineRoute('odds-page', { page: 'number', box: 'text' });
