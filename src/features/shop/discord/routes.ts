import { defineRoute } from '../../../discord/screens/route.ts';
import { SHOWN_SALE } from '../../selling/discord/index.ts';

export const pickProductRoute = defineRoute('shop-pick', {});
export const buyNowRoute = defineRoute('buy-now', { version: 'number', fingerprint: 'text', thing: 'text' });
export const sellHereRoute = defineRoute('shop-sell', SHOWN_SALE);
