import { defineRoute } from '../../../discord/screens/route.ts';

// `version` is the account's when the button was drawn. It names the intent, so that a double click opens once.

export const openAgainRoute = defineRoute('open-again', { opening: 'number', instant: 'number' }, { commits: true });
export const revealRoute = defineRoute('reveal', { opening: 'number', page: 'number', instant: 'number' });
export const openPickedRoute = defineRoute('open-pick', { version: 'number' }, { commits: true });
export const openHeldRoute = defineRoute('open-held', { version: 'number' }, { commits: true });
export const openSomeRoute = defineRoute(
  'open-some',
  { version: 'number', count: 'number', box: 'text' },
  { commits: true },
);
