import { refOf } from '../../../catalog/catalog.ts';
import type { Context } from '../../../discord/context.ts';
import { explain } from '../../../discord/feature.ts';
import { grouped, plain } from '../../../discord/legacy/text.ts';
import { nameOf } from '../../../discord/legacy/things.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS, productRoute } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { mostOwnable } from '../../../engine/game/receiving.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import {
  cartChanged,
  cartEmpty,
  cartFull,
  lineFull,
  lineUnsold,
  noMoreToOwn,
  notForSale,
  notInShop,
  paidWhenOpened,
  priceChanged,
  shownPriceGone,
  soldAsPack,
  totalTooLarge,
} from '../refusals.ts';
import type { CartEdit } from '../rules.ts';
import { quoteCart } from '../service.ts';
import { cartScreen } from './views.ts';

async function currentCart({ game, actor }: Context, note: string, known?: CartEdit): Promise<Screen> {
  return { ...cartScreen({ ...(await quoteCart(game, actor)), ...known }, { note }), placement: 'in-place' };
}

export const explanations = [
  explain(cartChanged, (_facts, context) => currentCart(context, 'Your cart has changed since that message.')),
  // A double click may have stored the new prices already, and its answer must still give the reason.
  explain(priceChanged, (_facts, context) => currentCart(context, 'Nothing was charged.', { repriced: true })),
  explain(cartEmpty, () => notice('Your cart is empty. Pick something from /shop first.', LINKS.shop)),
  explain(notForSale, ({ thing }) =>
    notice(`${nameOf(thing)} is not on sale at that price now. /shop shows what is.`, LINKS.shop, LINKS.cart),
  ),
  explain(lineUnsold, (_facts, context) =>
    currentCart(context, 'Nothing was charged. Pick the line that cannot be bought, and remove it.'),
  ),
  explain(soldAsPack, ({ pack }) =>
    notice(`**${plain(pack.name)}** is a pack, which does not go in the cart. Look for it in /topup.`, LINKS.topup),
  ),
  explain(paidWhenOpened, ({ box }) =>
    notice(`${nameOf(box)} does not go in the cart: you pay for it as you /open it.`, {
      target: productRoute.to({ thing: refOf(box.id) }),
      label: 'Go to it',
      style: 'primary',
    }),
  ),
  explain(notInShop, ({ thing }) => {
    const refusal = `${nameOf(thing)} is not for sale.`;
    if (thing.kind === 'currency') return notice(`${refusal} /balance shows ways to get more.`, LINKS.balance);
    return thing.kind === 'item' && !thing.retired
      ? notice(`${refusal} /collection shows which box drops an item.`, LINKS.collection, LINKS.shop)
      : notice(`${refusal} /shop shows what is.`, LINKS.shop);
  }),
  explain(shownPriceGone, ({ thing }) =>
    notice(`${nameOf(thing)} is no longer at that price, so nothing was charged. Take another look.`, {
      target: productRoute.to({ thing: refOf(thing.id) }),
      label: 'See the price',
      style: 'primary',
    }),
  ),
  explain(noMoreToOwn, ({ thing, held, inCart }) => {
    const standing =
      thing.kind === 'upgrade'
        ? `goes up to level ${grouped(thing.levels.length)}, and yours is at level ${grouped(held)}`
        : `is a pet, so you can own only one${held > 0 ? ', and it is already yours' : ''}`;
    const waiting = inCart > 0 ? `, with ${grouped(inCart)} in your cart` : '';
    const advice = held + inCart < mostOwnable(thing) ? 'Add fewer.' : 'Choose something else in /shop.';
    return notice(`${nameOf(thing)} ${standing}${waiting}. ${advice}`, LINKS.shop, LINKS.cart);
  }),
  explain(cartFull, () =>
    notice(`A cart holds at most ${LIMITS.cartLines} lines. Check out or remove one first.`, LINKS.cart),
  ),
  explain(lineFull, ({ thing, inCart }) =>
    notice(
      `A cart holds at most ${grouped(LIMITS.cartLineQuantity)} of each, and yours has ${grouped(inCart)} of ` +
        `${nameOf(thing)}. Add fewer, or check out first.`,
      LINKS.cart,
    ),
  ),
  explain(totalTooLarge, () =>
    notice('That would cost more than the limit of 10^15 that anyone can hold. Buy fewer.', LINKS.cart),
  ),
];
