import { type Catalog, refOf } from '../../catalog/catalog.ts';
import type { Price } from '../../catalog/model.ts';
import { isOnSale, type Product, pricesOfNext, productsOf } from '../../catalog/sale.ts';
import { LIMITS } from '../../core/limits.ts';
import { fold } from '../../core/names.ts';
import { defineCommand } from '../../discord/command.ts';
import { integerOption, optional, type Suggest, textOption } from '../../discord/options.ts';
import { pricesText } from '../../ui/amounts.ts';
import { findNamed, type Named, suggestNamed } from '../../ui/lookup.ts';
import { checkout } from './buttons.ts';
import { addToCart } from './rules.ts';
import { editCart, quoteCart } from './service.ts';
import { cartScreen } from './views.ts';

/** A price goes by the names of what it is paid in: "Gold", or "Cash + Gold". */
function waysToPay(catalog: Catalog, product: Product): (Named & { price: Price })[] {
  return pricesOfNext(product, 0).map((price) => {
    const name = price.cost.ids.map((id) => catalog.get(id).name).join(' + ') || 'Free';
    return { id: refOf(price.key), name, foldedName: fold(name), price };
  });
}

const suggestProducts: Suggest = async (typed, { game, actor }) => {
  const { catalog, now } = await game.player(actor);
  const onSale = productsOf(catalog).filter((product) => isOnSale(product, now));
  return suggestNamed(typed, onSale, (product) => pricesText(catalog, pricesOfNext(product, 0)));
};

const suggestWaysToPay: Suggest = async (typed, { game, actor }, sibling) => {
  const { catalog } = await game.player(actor);
  const wanted = fold(sibling('item') ?? '');
  const product = productsOf(catalog).find(({ id, foldedName }) => id === wanted || foldedName === wanted);
  return product ? suggestNamed(typed, waysToPay(catalog, product), ({ price }) => pricesText(catalog, [price])) : [];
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
        const product = findNamed(item, productsOf(player.catalog), 'thing for sale');
        const ways = waysToPay(player.catalog, product);
        const way = pay === undefined ? ways[0] : findNamed(pay, ways, 'way to pay for it');
        return addToCart(player, product, way?.price.key ?? '', quantity);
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
