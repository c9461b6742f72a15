import type { Product } from '../../../catalog/sale.ts';
import { defineCommand } from '../../../discord/command.ts';
import { integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import { pricesText } from '../../../discord/widgets/amounts.ts';
import { suggestThings, suggestWaysToPay } from '../../../discord/widgets/suggestions.ts';
import { checkoutPrices } from '../../../engine/game/prices.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { rememberedSearch } from '../../../kernel/remembered-search.ts';
import { playerOf } from '../../player/api.ts';
import { addToCart, buyableAmong, productsForCart, quoteCart, waysToBuy } from '../api.ts';
import { say } from '../messages.ts';
import { checkout } from './buttons.ts';
import { cartScreen } from './views.ts';

const searchProducts = rememberedSearch<Product>(2 * DISCORD.choices);

const suggestProducts: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  const buyable = await buyableAmong(game, actor, player, searchProducts(typed, productsForCart(player)));
  return suggestThings(player.catalog, typed, buyable, (product) =>
    pricesText(player.catalog, checkoutPrices(player, product)),
  );
};

const suggestPay: Suggest = async (typed, { game, actor }, sibling) => {
  const player = await playerOf(game, actor);
  const item = sibling('item');
  const [product] = item ? searchProducts(item, productsForCart(player)) : [];
  return product ? suggestWaysToPay(typed, player.catalog, waysToBuy(player, product)) : [];
};

export const commands = [
  defineCommand({
    name: 'buy',
    description: say.buyCommand(),
    help: { topic: 'start' },
    options: {
      item: textOption(say.itemOption(), suggestProducts),
      quantity: optional(integerOption(say.quantityOption(), 1, LIMITS.cartLineQuantity)),
      pay: optional(textOption(say.payOption(), suggestPay)),
    },
    async run({ game, actor, locale }, { item, quantity = 1, pay }) {
      const wanted = { item: { typed: item }, quantity, pay: pay === undefined ? undefined : { typed: pay } };
      return cartScreen(await addToCart(game, actor, wanted), locale);
    },
  }),
  defineCommand({
    name: 'cart',
    description: say.cartCommand(),
    help: { topic: 'start' },
    run: async ({ game, actor, locale }) => cartScreen(await quoteCart(game, actor), locale),
  }),
  defineCommand({
    name: 'checkout',
    description: say.checkoutCommand(),
    help: { topic: 'start' },
    run: (context) => checkout(context),
  }),
];
