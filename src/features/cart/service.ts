import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { readStock } from '../../engine/stock/stock.ts';
import { requireTerms } from '../../engine/stock/terms.ts';
import { cartOf, isQuoteCurrent } from './cart.ts';
import { buyOne, checkOut, checkoutOperation, type Receipt } from './checkout-rules.ts';
import { type CartEdit, cartOperation, type EditDecision, requote } from './rules.ts';

export interface QuotedCart extends CartEdit {
  readonly player: Player;
}

/** A cart reserves nothing: terms are checked here to refuse early, and again at the checkout. */
export async function editCart(game: Game, actor: Actor, edit: (player: Player) => EditDecision): Promise<QuotedCart> {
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

/** The cart, ready to be shown: a price that has changed is stored as seen. */
export async function quoteCart(game: Game, actor: Actor): Promise<QuotedCart> {
  const player = await game.player(actor);
  if (isQuoteCurrent(player, cartOf(player).lines)) return { player, repriced: false };
  return editCart(game, actor, (current) => requote(current, actor.requestId));
}

/** `revision` is that of the cart on the pressed message. `/checkout` has none, and takes the cart as it is. */
export async function payForCart(game: Game, actor: Actor, revision?: number): Promise<Done<Receipt>> {
  return game.act(actor, {
    kind: checkoutOperation,
    intent: revision === undefined ? undefined : `revision-${revision}`,
    decide: (player) => checkOut(player, actor, revision),
  });
}

/** `version` is the account's when the button was drawn, so that a double click buys once. */
export async function buyNow(
  game: Game,
  actor: Actor,
  { version, fingerprint, thing }: { version: number; fingerprint: string; thing: string },
): Promise<Done<Receipt>> {
  return game.act(actor, {
    kind: checkoutOperation,
    intent: `at-${version}:${thing}:${fingerprint}`,
    decide(player) {
      const wanted = player.catalog.findByRef(thing);
      if (!wanted) throw outdated();
      return buyOne(player, actor.roleIds, wanted, fingerprint);
    },
  });
}
