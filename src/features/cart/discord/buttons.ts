import { withAsides } from '../../../discord/asides.ts';
import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { addToCartRoute, askQuantityRoute, cartRoute } from '../../../discord/widgets/links.ts';
import type { Count } from '../../../engine/game/typed-amount.ts';
import { addToCart, checkOut, clearCart, quoteCart, setQuantity } from '../api.ts';
import { receiptScreen } from './receipt-view.ts';
import * as routes from './routes.ts';
import { cartScreen, quantityForm } from './views.ts';

export async function checkout(
  { game, actor, playerName, locale, overview }: Context,
  shown?: { revision: number },
): Promise<Screen> {
  const { operation, player } = await checkOut(game, actor, shown);
  const receipt = receiptScreen(operation, { player, playerName, locale, page: 0 });
  return withAsides(receipt, overview.asides, { operation, player });
}

async function add(
  { game, actor, locale }: Context,
  { thing, pay, quantity }: { thing: string; pay: string; quantity: Count },
): Promise<Screen> {
  return cartScreen(await addToCart(game, actor, { item: { ref: thing }, pay: { ref: pay }, quantity }), locale);
}

async function setLine(
  { game, actor, locale }: Context,
  change: { revision: number; line: number; quantity: Count },
): Promise<Screen> {
  const selected = change.quantity === 0 ? undefined : change.line;
  return cartScreen(await setQuantity(game, actor, change), locale, { selected });
}

export const handlers = [
  handle(cartRoute, async ({ game, actor, locale }, { page }) =>
    cartScreen(await quoteCart(game, actor), locale, { page }),
  ),
  handle(addToCartRoute, add),
  handle(askQuantityRoute, (_context, args) => quantityForm(routes.typedAddRoute.to(args))),
  handle(routes.typedAddRoute, (context, args, { inputs }) =>
    add(context, { ...args, quantity: { typed: inputs.quantity } }),
  ),
  handle(routes.pickLineRoute, async ({ game, actor, locale }, shown, { picked }) =>
    cartScreen(await quoteCart(game, actor, shown), locale, { selected: Number(picked) }),
  ),
  handle(routes.setLineRoute, setLine),
  handle(routes.askLineRoute, (_context, args) => quantityForm(routes.typedLineRoute.to(args))),
  handle(routes.typedLineRoute, (context, args, { inputs }) =>
    setLine(context, { ...args, quantity: { typed: inputs.quantity } }),
  ),
  handle(routes.clearRoute, async ({ game, actor, locale }, shown) =>
    cartScreen(await clearCart(game, actor, shown), locale),
  ),
  handle(routes.checkoutRoute, checkout),
];
