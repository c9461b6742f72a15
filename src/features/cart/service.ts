import type { Action, Done } from '../../game/action.ts';
import type { Game } from '../../game/game.ts';
import type { Actor, Player } from '../../game/player.ts';
import { cartOf, isQuoteCurrent } from './cart.ts';
import { type CartEdit, cartOperation, checkOut, checkoutOperation, type Receipt, requote } from './rules.ts';

export interface QuotedCart extends CartEdit {
  readonly player: Player;
}

export async function editCart(game: Game, actor: Actor, decide: Action<CartEdit>['decide']): Promise<QuotedCart> {
  const { player, operation } = await game.act(actor, { kind: cartOperation, decide });
  return { player, ...operation.outcome };
}

/** The cart, ready to be shown: a price that has changed is stored as seen. */
export async function quoteCart(game: Game, actor: Actor): Promise<QuotedCart> {
  const player = await game.player(actor);
  const isCurrent = cartOf(player).lines.every((line) => isQuoteCurrent(player, line));
  return isCurrent ? { player, repriced: false } : editCart(game, actor, requote);
}

/** `revision` is that of the cart on the pressed message. `/checkout` has none, and takes the cart as it is. */
export async function payForCart(game: Game, actor: Actor, revision?: number): Promise<Done<Receipt>> {
  return game.act(actor, {
    kind: checkoutOperation,
    intent: revision === undefined ? undefined : `revision-${revision}`,
    decide: (player) => checkOut(player, revision),
  });
}
