import { defineRoute } from '../../../discord/screens/route.ts';
import { SHOWN_SALE } from '../../selling/discord/index.ts';

export const pickFilterRoute = defineRoute('inv-filter', { user: 'text' });
export const pickCardRoute = defineRoute('inv-pick', { page: 'number', user: 'text', filter: 'text' });
export const sellHereRoute = defineRoute('inv-sell', SHOWN_SALE, { commits: true });
export const askSaleRoute = defineRoute('inv-sell-ask', { version: 'number', fingerprint: 'text', thing: 'text' });
export const typedSaleRoute = defineRoute('inv-sell-typed', { version: 'number', fingerprint: 'text', thing: 'text' });
// These two name the state that is wanted rather than a change, so a second click changes nothing.
export const lockRoute = defineRoute('lock', { locked: 'number', thing: 'text' }, { commits: true });
export const activatePetRoute = defineRoute('pet', { thing: 'text' });
