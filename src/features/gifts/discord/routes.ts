import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button } from '../../../discord/screens/screen.ts';
import { say } from '../messages.ts';

export const claimGiftRoute = defineRoute('gift-claim', { gift: 'text' }, { open: true });
export const askCodeRoute = defineRoute('redeem-ask', {}, { open: true });
export const redeemRoute = defineRoute('redeem', {});
export const giftListRoute = defineRoute('admin-gifts', { page: 'number' });
export const pickGiftRoute = defineRoute('admin-gift-pick', {});
export const endGiftRoute = defineRoute('admin-gift-end', { gift: 'text' }, { commits: true });

export const REDEEM_BUTTON: Button = { target: askCodeRoute.to({}), label: say.redeemCommand(), emoji: '🎟️' };
export const LIST_BUTTON: Button = { target: giftListRoute.to({ page: 0 }), label: say.list(), emoji: '🎁' };

export function endButton(gift: string): Button {
  return { target: endGiftRoute.to({ gift }), label: say.end(), style: 'danger' };
}
