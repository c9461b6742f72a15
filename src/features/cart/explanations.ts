import { LIMITS } from '../../core/limits.ts';
import type { Context } from '../../discord/context.ts';
import { explain } from '../../discord/feature.ts';
import type { Screen } from '../../discord/screen.ts';
import { grouped } from '../../discord/text.ts';
import { LINKS } from '../../ui/links.ts';
import { notice } from '../../ui/notice.ts';
import { nameOf } from '../../ui/things.ts';
import { cartChanged, cartEmpty, cartFull, lineFull, notForSale, priceChanged, totalTooLarge } from './refusals.ts';
import { quoteCart } from './service.ts';
import { cartScreen } from './views.ts';

async function currentCart({ game, actor }: Context, note: string): Promise<Screen> {
  return { ...cartScreen(await quoteCart(game, actor), { note }), placement: 'in-place' };
}

export const explanations = [
  explain(cartChanged, (_facts, context) => currentCart(context, 'Your cart has changed since that message.')),
  explain(priceChanged, (_facts, context) => currentCart(context, 'Nothing was charged.')),
  explain(cartEmpty, () => notice('Your cart is empty. Pick something from /shop first.', LINKS.shop)),
  explain(notForSale, ({ thing }) =>
    notice(`${nameOf(thing)} is not on sale at that price now. /shop shows what is.`, LINKS.shop, LINKS.cart),
  ),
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
