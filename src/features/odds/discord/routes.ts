import { defineRoute } from '../../../discord/screens/route.ts';

export const oddsPageRoute = defineRoute('odds-page', { page: 'number', box: 'text' });
