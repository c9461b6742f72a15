import { defineRoute } from '../../../discord/screens/route.ts';

export const pickPackRoute = defineRoute('topup-pick', {});
export const blankFormRoute = defineRoute('topup-form', { pay: 'number', pack: 'text' });
export const fillRoute = defineRoute('topup-fill', { pay: 'number', pack: 'text' });
/** `form` names one filled-in form, which pays once however often it is accepted. */
export const acceptRoute = defineRoute('topup-pay', { form: 'text', fingerprint: 'text', pay: 'number', pack: 'text' });
