import { roleMention, time } from 'discord.js';
import { grouped } from '../discord/text.ts';
import type { Player } from '../game/player.ts';
import { allowanceOf } from '../stock/allowance.ts';
import { nextRestock, type Offer } from '../stock/offer.ts';
import type { StockLeft } from '../stock/stock.ts';

/** `2 left · Restocks in 5 hours`, or nothing for a thing sold without terms. */
export function termsLine({ player, stockLeft }: { player: Player; stockLeft: StockLeft }, offer: Offer): string {
  const { stock, limit, requiresRole, until } = offer.terms;
  const [left, allowance, restock] = [stockLeft(offer), allowanceOf(player, offer), nextRestock(player, offer)];
  const parts = [
    stock !== undefined && (left === 0 ? '**Sold out**' : `${grouped(left)} in stock`),
    limit !== undefined && `Limit ${grouped(limit)} a player (${grouped(allowance)} left for you)`,
    restock && `Restocks ${time(restock, 'R')}`,
    requiresRole && `Needs ${roleMention(requiresRole)}`,
    until && `Ends ${time(until, 'R')}`,
  ];
  return parts.filter(Boolean).join(' · ');
}
