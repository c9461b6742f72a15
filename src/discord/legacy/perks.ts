import type { Perks } from '../../catalog/model.ts';
import { toNumber } from '../../kernel/decimal.ts';
import { counted } from './text.ts';

/** `+2 slots · +50% daily reward · 5% off at the checkout`, or nothing when there are none. */
export function perksText({ slots, dailyBonus, discount }: Perks): string {
  const parts = [
    slots > 0 && `+${counted(slots, 'slot')}`,
    dailyBonus.digits > 0n && `+${toNumber(dailyBonus)}% daily reward`,
    discount.digits > 0n && `${toNumber(discount)}% off at the checkout`,
  ];
  return parts.filter(Boolean).join(' · ');
}
