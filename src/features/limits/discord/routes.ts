import { defineRoute } from '../../../discord/screens/route.ts';

export const pickCurrencyRoute = defineRoute('cap-pick', {});
export const capFormRoute = defineRoute('cap-form', { currency: 'text' });
export const askPauseRoute = defineRoute('pause-ask', {});
export const pauseFormRoute = defineRoute('pause-form', {});

// `version` is the account's when the player was asked, so that a double click confirms once.
export const setCapRoute = defineRoute('cap-set', { version: 'number', amount: 'number', currency: 'text' });
export const removeCapRoute = defineRoute('cap-remove', { version: 'number', currency: 'text' });
export const pauseRoute = defineRoute('pause', { version: 'number', days: 'number' });
