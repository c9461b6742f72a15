import type { Product } from '../../catalog/sale.ts';
import { pricesOfNext } from '../../catalog/sale.ts';
import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { type Pointer, thingAt } from '../../engine/game/lookup.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { requireInRange } from '../../engine/game/refusals.ts';
import { type Count, countOf } from '../../engine/game/typed-amount.ts';
import { allowanceOf } from '../../engine/stock/allowance.ts';
import { readStock } from '../../engine/stock/stock.ts';
import { missingRole, requireTerms } from '../../engine/stock/terms.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { cartOf, goodsOf, isQuoteCurrent, storedCart } from './cart.ts';
import { checkoutOperation, decideBuyNow, decideCheckout, type Receipt } from './checkout-rules.ts';
import { findPriceKey, findProduct } from './lookup.ts';
import { cartChanged } from './refusals.ts';
import {
  type CartEdit,
  cartOperation,
  decideAdd,
  decideClear,
  decideQuantity,
  decideRequote,
  type EditDecision,
} from './rules.ts';

export { type Cart, cartOf, goodsOf, isTooLarge, type Line, lineTotal, totalOf } from './cart.ts';
export { checkoutOperation, decideCheckout, type Receipt } from './checkout-rules.ts';
export { productsForCart, waysToBuy } from './lookup.ts';
export * from './refusals.ts';
export { type CartEdit, cartOperation, decideAdd, decideClear, mostInLine } from './rules.ts';

// A `revision` is that of the cart as the player saw it. A cart that has changed since is refused.

export interface QuotedCart extends CartEdit {
  readonly player: Player;
}

/** The cart, ready to be shown: a price that has changed is stored as seen. */
export async function quoteCart(
  game: Game,
  actor: Actor,
  { revision }: { revision?: number } = {},
): Promise<QuotedCart> {
  const player = await game.player(actor);
  const quoted = isQuoteCurrent(player, cartOf(player).lines)
    ? { player, repriced: false }
    : await editCart(game, actor, (current) => decideRequote(current, actor.requestId));
  if (revision !== undefined && cartOf(quoted.player).revision !== revision) throw cartChanged();
  return quoted;
}

/** Without what the player has all of, and what its terms keep from them. Their money is not asked about. */
export async function buyableAmong(
  { db }: Game,
  { roleIds }: Actor,
  player: Player,
  products: readonly Product[],
): Promise<Product[]> {
  const stockLeft = await readStock(db, player, products);
  return products.filter(
    (product) =>
      pricesOfNext(product, player.holdings.get(product.id)).length > 0 &&
      !missingRole(player, roleIds, product) &&
      Math.min(stockLeft(product), allowanceOf(player, product)) > 0,
  );
}

/** Without `pay`, the first price is taken. */
export function addToCart(
  game: Game,
  actor: Actor,
  { item, quantity, pay }: { item: Pointer; quantity: Count; pay?: Pointer },
): Promise<QuotedCart> {
  return editCart(game, actor, (player) => {
    const thing = findProduct(player.catalog, item);
    return decideAdd(player, thing, pay && findPriceKey(player, thing, pay), countOf(quantity, actor));
  });
}

/** Lines count from 0. A quantity of 0 removes the line, unless it was typed. */
export async function setQuantity(
  game: Game,
  actor: Actor,
  { revision, line, quantity }: { revision: number; line: number; quantity: Count },
): Promise<QuotedCart> {
  const count = countOf(quantity, actor);
  if (typeof quantity !== 'number') requireInRange(count, 1, LIMITS.cartLineQuantity);
  return editCart(game, actor, (player) => decideQuantity(player, revision, line, count));
}

export function clearCart(game: Game, actor: Actor, { revision }: { revision: number }): Promise<QuotedCart> {
  return editCart(game, actor, (player) => decideClear(player, revision));
}

/** Without a `revision`, it takes the cart as it is. */
export function checkOut(game: Game, actor: Actor, { revision }: { revision?: number } = {}): Promise<Done<Receipt>> {
  return game.act(actor, {
    kind: checkoutOperation,
    intent: revision === undefined ? undefined : `revision-${revision}`,
    decide: (player) => decideCheckout(player, actor, revision),
  });
}

/** `thing` is a ref. `version` is the account's when the price was shown, so that a double click buys once. */
export function buyNow(
  game: Game,
  actor: Actor,
  { version, fingerprint, thing }: { version: number; fingerprint: string; thing: string },
): Promise<Done<Receipt>> {
  return game.act(actor, {
    kind: checkoutOperation,
    intent: `at-${version}:${thing}:${fingerprint}`,
    decide: (player) => decideBuyNow(player, actor.roleIds, thingAt(player.catalog, thing), fingerprint),
  });
}

/** A cart reserves nothing: terms are checked here to refuse early, and again at the checkout. */
async function editCart(game: Game, actor: Actor, edit: (player: Player) => EditDecision): Promise<QuotedCart> {
  const done = await game.act(actor, {
    kind: cartOperation,
    async decide(player) {
      const { grown, ...decision } = edit(player);
      if (grown) requireTerms(player, actor.roleIds, grown, await readStock(game.db, player, [grown.offer]));
      return decision;
    },
  });
  return { player: done.player, ...done.operation.outcome };
}

export const hooks: Hooks = {
  undoable: [undoable(checkoutOperation)],
  keptState: (player) => storedCart.write({ revision: cartOf(player).revision + 1, lines: [] }),
  exportData: (player) => ({ cart: player.catalog.written(goodsOf(cartOf(player).lines)) }),
};
