import type { Player } from '../../engine/game/player.ts';
import { allowanceOf } from '../../engine/stock/allowance.ts';
import { nextRestock, type Offer } from '../../engine/stock/offer.ts';
import type { StockLeft } from '../../engine/stock/stock.ts';
import { joined, type Text } from '../../messages/text.ts';
import { roleText, timeText } from './mentions.ts';
import { say } from './messages.ts';

/** `2 left · Restocks in 5 hours`, or nothing for a thing sold without terms. */
export function termsLine({ player, stockLeft }: { player: Player; stockLeft: StockLeft }, offer: Offer): Text {
  const { stock, limit, requiresRole, until } = offer.terms;
  const [left, allowance, restock] = [stockLeft(offer), allowanceOf(player, offer), nextRestock(player, offer)];
  const parts = [
    stock !== undefined && (left === 0 ? say.soldOut() : say.inStock({ count: left })),
    limit !== undefined && say.limit({ limit, left: allowance }),
    restock && say.restocks({ when: timeText(restock) }),
    requiresRole && say.needsRole({ role: roleText(requiresRole) }),
    until && say.ends({ when: timeText(until) }),
  ];
  return joined(parts, ' · ');
}
