import type { Catalog } from '../../../catalog/catalog.ts';
import { goesInCart, type Product, productsOf } from '../../../catalog/sale.ts';
import { onSaleAt } from '../../../catalog/shelves.ts';
import { defineCommand } from '../../../discord/command.ts';
import { pricesText } from '../../../discord/legacy/amounts.ts';
import { integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { exactlyNamed, findNamed } from '../../../engine/game/lookup.ts';
import type { Player } from '../../../engine/game/player.ts';
import { checkoutPrices } from '../../../engine/game/prices.ts';
import { type WayToPay, waysToPay } from '../../../engine/game/ways-to-pay.ts';
import { cachedFor } from '../../../kernel/lazy.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { rememberedSearch } from '../../../kernel/remembered-search.ts';
import { cartOf, pricesAfter } from '../cart.ts';
import { notInShop, soldAsPack } from '../refusals.ts';
import { addToCart } from '../rules.ts';
import { editCart, quoteCart } from '../service.ts';
import { checkout } from './buttons.ts';
import { cartScreen } from './views.ts';

const searchProducts = rememberedSearch<Product>(DISCORD.choices);
const forCart = cachedFor((onSale: readonly Product[]) => onSale.filter(goesInCart));

const suggestProducts: Suggest = async (typed, { game, actor }) => {
  const player = await game.player(actor);
  const { catalog, now } = player;
  return suggestNamed(typed, searchProducts(typed, forCart(onSaleAt(catalog, now))), (product) =>
    pricesText(catalog, checkoutPrices(player, product)),
  );
};

/** A player who names something real that the cart does not take is told so, not that it does not exist. */
function productNamed(catalog: Catalog, typed: string): Product {
  const products = productsOf(catalog);
  const product = exactlyNamed(typed, products);
  if (product) return product;
  const pack = exactlyNamed(typed, catalog.current.packs);
  if (pack) throw soldAsPack({ pack });
  const thing = exactlyNamed(typed, catalog.things);
  if (thing) throw notInShop({ thing });
  return findNamed(typed, products, 'product');
}

function waysToBuy(player: Player, product: Product): WayToPay[] {
  return waysToPay(player.catalog, pricesAfter(player, cartOf(player).lines, product.id));
}

const suggestWaysToPay: Suggest = async (typed, { game, actor }, sibling) => {
  const player = await game.player(actor);
  const { catalog, now } = player;
  const item = sibling('item');
  const [product] = item ? searchProducts(item, forCart(onSaleAt(catalog, now))) : [];
  return product ? suggestNamed(typed, waysToBuy(player, product), ({ price }) => pricesText(catalog, [price])) : [];
};

export const commands = [
  defineCommand({
    name: 'buy',
    description: 'Add something to your cart',
    options: {
      item: textOption('What to buy', suggestProducts),
      quantity: optional(integerOption('How many (default 1)', 1, LIMITS.cartLineQuantity)),
      pay: optional(textOption('What to pay with, where there is a choice', suggestWaysToPay)),
    },
    async run({ game, actor }, { item, quantity = 1, pay }) {
      const quoted = await editCart(game, actor, (player) => {
        const product = productNamed(player.catalog, item);
        const ways = waysToBuy(player, product);
        const way = pay === undefined || ways.length === 0 ? undefined : findNamed(pay, ways, 'wayToPay');
        return addToCart(player, product, way?.price.key, quantity);
      });
      return cartScreen(quoted);
    },
  }),
  defineCommand({
    name: 'cart',
    description: 'See and change your cart',
    run: async ({ game, actor }) => cartScreen(await quoteCart(game, actor)),
  }),
  defineCommand({
    name: 'checkout',
    description: 'Pay for everything in your cart',
    run: (context) => checkout(context),
  }),
];
