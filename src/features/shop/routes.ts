import { defineRoute } from '../../discord/route.ts';
import { SHOWN_SALE } from '../selling/index.ts';

export const pickProductRoute = defineRoute('shop-pick', {});
export const buyNowRoute = defineRoute('buy-now', { version: 'number', seal: 'text', thing: 'text' });
export const sellHereRoute = defineRoute('shop-sell', SHOWN_SALE);
