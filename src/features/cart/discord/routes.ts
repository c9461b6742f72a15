import { defineRoute } from '../../../discord/screens/route.ts';

const onLine = { revision: 'number', line: 'number' } as const;

export const checkoutRoute = defineRoute('checkout', { revision: 'number' }, { commits: true });
export const clearRoute = defineRoute('cart-clear', { revision: 'number' }, { commits: true });
export const pickLineRoute = defineRoute('cart-line', { revision: 'number' });
export const setLineRoute = defineRoute('cart-set', { ...onLine, quantity: 'number' });
export const askLineRoute = defineRoute('cart-ask', onLine);
export const typedLineRoute = defineRoute('cart-typed', onLine);
export const typedAddRoute = defineRoute('add-typed', { thing: 'text', pay: 'text' });
