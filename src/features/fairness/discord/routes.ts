import { defineRoute } from '../../../discord/screens/route.ts';

export const askSeedRoute = defineRoute('fair-seed-ask', {});
export const setSeedRoute = defineRoute('fair-seed', {});
/** `since` names the secret, by the operation that began it. */
export const revealRoute = defineRoute('fair-reveal', { since: 'number' }, { commits: true });
/** `reveal` is the number of the operation that revealed the secret. */
export const proofRoute = defineRoute('fair-proof', { reveal: 'number', page: 'number' });
