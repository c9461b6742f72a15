import { roleMention, time } from 'discord.js';
import type { Player } from '../../engine/game/player.ts';
import { allowanceOf } from '../../engine/stock/allowance.ts';
import { nextRestock, type Offer } from '../../engine/stock/offer.ts';
import type { StockLeft } from '../../engine/stock/stock.ts';
import { grouped } from './text.ts';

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
