import { defineRoute } from '../../../discord/screens/route.ts';

export const askDiscardRoute = defineRoute('discard-ask', { thing: 'text' });
/** `version` is the account's when the button was drawn, so that a second press spares a stack won since. */
export const discardRoute = defineRoute('discard', { version: 'number', quantity: 'number', thing: 'text' });
