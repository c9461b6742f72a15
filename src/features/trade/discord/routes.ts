import { defineRoute } from '../../../discord/screens/route.ts';

const SHOWN = { id: 'text', revision: 'number' } as const;
const SHOWN_SIDE = { ...SHOWN, side: 'text' } as const;

export const acceptRoute = defineRoute('trade-accept', SHOWN, { open: true, timed: true });
export const declineRoute = defineRoute('trade-decline', { id: 'text' }, { open: true, commits: true });
export const pickLineRoute = defineRoute('trade-add', SHOWN_SIDE, { open: true, timed: true });
export const removeLineRoute = defineRoute('trade-remove', SHOWN, { open: true, timed: true });
/** A form belongs to whoever opened it. An empty `thing` means that its name is typed too. */
export const typedLineRoute = defineRoute('trade-line', { ...SHOWN_SIDE, thing: 'text' });
export const showOfferRoute = defineRoute('trade-show', { id: 'text' });
export const pickOfferRoute = defineRoute('trade-pick', {});
export const pickPartnerRoute = defineRoute('trade-partner', {});
