import type { Perks, Thing } from '../../catalog/model.ts';
import { outdoneBy } from '../../engine/game/perks.ts';
import type { Player } from '../../engine/game/player.ts';
import { type Decimal, toNumber } from '../../kernel/decimal.ts';
import { bold, figure, joined, type Text } from '../../messages/text.ts';
import { say } from './messages.ts';

/** A percentage from a catalog, with all of its digits. */
export function percentText(percent: Decimal): Text {
  return figure(toNumber(percent), { style: 'unit', unit: 'percent', maximumFractionDigits: 20 });
}

/** `+2 slots · +50% daily reward · 5% off at the checkout`, or nothing when there are none. */
export function perksText({ slots, dailyBonus, discount }: Perks): Text {
  const parts = [
    slots > 0 && say.slotsPerk({ slots }),
    dailyBonus.digits > 0n && say.dailyPerk({ percent: percentText(dailyBonus) }),
    discount.digits > 0n && say.discountPerk({ percent: percentText(discount) }),
  ];
  return joined(parts, ' · ');
}

/** A warning for wherever the thing can be bought. */
export function outdoneText(player: Player, thing: Thing): Text | undefined {
  const outdone = outdoneBy(player, thing);
  return outdone && say.outdone({ holder: bold(outdone.holder.name), perk: outdone.perk });
}
