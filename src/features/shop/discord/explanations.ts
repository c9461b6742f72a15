import { roleMention, time } from 'discord.js';
import { explain } from '../../../discord/feature.ts';
import { grouped } from '../../../discord/legacy/text.ts';
import { nameOf } from '../../../discord/legacy/things.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { outOfSeason, outOfStock, overLimit, roleRequired, type Shortage } from '../../../engine/stock/offer.ts';

function shortageAdvice({ left, restock }: Shortage): string {
  if (left > 0) return restock ? `Buy fewer, or come back ${time(restock, 'R')}.` : 'Buy fewer.';
  return restock ? `Come back ${time(restock, 'R')}.` : 'Choose something else in /shop.';
}

/** The refusals of sale terms, by whichever route the thing was asked for. */
export const explanations = [
  explain(outOfSeason, ({ offer, now }) => {
    const { from } = offer.terms;
    const when = from && now < from ? `goes on sale ${time(from, 'R')}` : 'is no longer on sale';
    return notice(`${nameOf(offer)} ${when}. /shop shows what is on sale now.`, LINKS.shop);
  }),
  explain(roleRequired, ({ offer, roleId }) =>
    notice(`${nameOf(offer)} is only for members with ${roleMention(roleId)}. Ask an admin how to get it.`, LINKS.shop),
  ),
  explain(overLimit, (shortage) => {
    const { offer, left } = shortage;
    const standing = left === 0 ? 'you have bought yours' : `you can buy ${grouped(left)} more`;
    const limit = `${nameOf(offer)} is limited to ${grouped(offer.terms.limit ?? 0)} a player, and ${standing}.`;
    return notice(`${limit} ${shortageAdvice(shortage)}`, LINKS.shop, LINKS.cart);
  }),
  explain(outOfStock, (shortage) => {
    const { offer, left } = shortage;
    const standing = left === 0 ? 'is sold out' : `has only ${grouped(left)} left in stock`;
    return notice(`${nameOf(offer)} ${standing}. ${shortageAdvice(shortage)}`, LINKS.shop, LINKS.cart);
  }),
];
