import { refOf } from '../../../catalog/catalog.ts';
import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { addToCartRoute, askQuantityRoute, cartRoute } from '../../../discord/widgets/links.ts';
import { thingAt } from '../../../engine/game/lookup.ts';
import { requireInRange } from '../../../engine/game/refusals.ts';
import { typedCount } from '../../../engine/game/typed-amount.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { ENGLISH } from '../../../messages/locale.ts';
import { cartOf, pricesAfter } from '../cart.ts';
import { cartChanged } from '../refusals.ts';
import { addToCart, clearCart, setQuantity } from '../rules.ts';
import { editCart, payForCart, quoteCart } from '../service.ts';
import { receiptScreen } from './receipt-view.ts';
import * as routes from './routes.ts';
import { cartScreen, quantityForm } from './views.ts';

export async function checkout({ game, actor, playerName }: Context, revision?: number): Promise<Screen> {
  const { operation, player } = await payForCart(game, actor, revision);
  return receiptScreen(operation, { player, playerName, locale: ENGLISH, page: 0 });
}

async function add({ game, actor }: Context, args: { thing: string; pay: string; quantity: number }): Promise<Screen> {
  const quoted = await editCart(game, actor, (player) => {
    const thing = thingAt(player.catalog, args.thing);
    const price = pricesAfter(player, cartOf(player).lines, thing.id).find(({ key }) => refOf(key) === args.pay);
    return addToCart(player, thing, price?.key ?? args.pay, args.quantity);
  });
  return cartScreen(quoted);
}

async function setLine(
  { game, actor }: Context,
  { revision, line, quantity }: { revision: number; line: number; quantity: number },
): Promise<Screen> {
  const quoted = await editCart(game, actor, (player) => setQuantity(player, revision, line, quantity));
  return cartScreen(quoted, { selected: quantity === 0 ? undefined : line });
}

export const handlers = [
  handle(cartRoute, async ({ game, actor }, { page }) => cartScreen(await quoteCart(game, actor), { page })),
  handle(addToCartRoute, add),
  handle(askQuantityRoute, (_context, args) => quantityForm(routes.typedAddRoute.to(args))),
  handle(routes.typedAddRoute, (context, args, { inputs }) =>
    add(context, { ...args, quantity: typedCount(inputs.quantity) }),
  ),
  handle(routes.pickLineRoute, async ({ game, actor }, { revision }, { picked }) => {
    const quoted = await quoteCart(game, actor);
    if (cartOf(quoted.player).revision !== revision) throw cartChanged();
    return cartScreen(quoted, { selected: Number(picked) });
  }),
  handle(routes.setLineRoute, setLine),
  handle(routes.askLineRoute, (_context, args) => quantityForm(routes.typedLineRoute.to(args))),
  handle(routes.typedLineRoute, (context, args, { inputs }) => {
    const quantity = typedCount(inputs.quantity);
    requireInRange(quantity, 1, LIMITS.cartLineQuantity);
    return setLine(context, { ...args, quantity });
  }),
  handle(routes.clearRoute, async ({ game, actor }, { revision }) =>
    cartScreen(await editCart(game, actor, (player) => clearCart(player, revision))),
  ),
  handle(routes.checkoutRoute, (context, { revision }) => checkout(context, revision)),
];
