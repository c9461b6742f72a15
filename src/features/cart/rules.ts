import type { Thing } from '../../catalog/model.ts';
import { Bundle } from '../../core/bundle.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Decision } from '../../game/action.ts';
import type { Player } from '../../game/player.ts';
import { requireInRange } from '../../game/refusals.ts';
import { defineOperation } from '../../ledger/operation.ts';
import { cartOf, cartSlice, isQuoteCurrent, isTooLarge, type Line, totalOf, unitPrice } from './cart.ts';
import { cartChanged, cartEmpty, cartFull, lineFull, notForSale, priceChanged, totalTooLarge } from './refusals.ts';

export type CartEdit = { readonly repriced: boolean };
export type Receipt = { readonly lines: readonly Line[] };

export const cartOperation = defineOperation<CartEdit>('cart');
export const checkoutOperation = defineOperation<Receipt>('checkout');

export function addToCart(player: Player, thing: Thing, pay: string, quantity: number): Decision<CartEdit> {
  requireInRange(quantity, 1, LIMITS.cartLineQuantity);
  const price = unitPrice(player, { id: thing.id, pay });
  if (!price) throw notForSale({ thing });
  const { lines } = cartOf(player);
  const index = lines.findIndex((line) => line.id === thing.id && line.pay === pay);
  const existing = lines[index];
  if (existing) {
    if (existing.quantity + quantity > LIMITS.cartLineQuantity) throw lineFull({ thing, inCart: existing.quantity });
    return grownTo(player, lines.with(index, { ...existing, quantity: existing.quantity + quantity }));
  }
  if (lines.length >= LIMITS.cartLines) throw cartFull();
  return grownTo(player, [...lines, { id: thing.id, pay, quantity, quoted: price.toJSON() }]);
}

/** A quantity of 0 removes the line. */
export function setQuantity(player: Player, revision: number, index: number, quantity: number): Decision<CartEdit> {
  const lines = linesAt(player, revision);
  const line = lines[index];
  if (!line) throw cartChanged();
  if (quantity === 0) return withLines(player, lines.toSpliced(index, 1));
  return (quantity > line.quantity ? grownTo : withLines)(player, lines.with(index, { ...line, quantity }));
}

export function clearCart(player: Player, revision: number): Decision<CartEdit> {
  linesAt(player, revision);
  return withLines(player, []);
}

export function requote(player: Player): Decision<CartEdit> {
  return withLines(player, cartOf(player).lines);
}

/** Charges exactly what was last shown, or nothing. */
export function checkOut(player: Player, revision: number = cartOf(player).revision): Decision<Receipt> {
  const lines = linesAt(player, revision);
  if (lines.length === 0) throw cartEmpty();
  if (!lines.every((line) => isQuoteCurrent(player, line))) throw priceChanged();
  const unsold = lines.find((line) => line.quoted === null);
  if (unsold) throw notForSale({ thing: player.catalog.get(unsold.id) });
  const cost = totalOf(lines);
  if (isTooLarge(cost)) throw totalTooLarge();
  return {
    cost,
    gain: goodsOf(lines),
    state: cartSlice.write({ revision: revision + 1, lines: [] }),
    outcome: { lines },
  };
}

export function goodsOf(lines: readonly Line[]): Bundle {
  return new Bundle(lines.map(({ id, quantity }) => [id, quantity]));
}

function linesAt(player: Player, revision: number): readonly Line[] {
  const cart = cartOf(player);
  if (cart.revision !== revision) throw cartChanged();
  return cart.lines;
}

function grownTo(player: Player, lines: readonly Line[]): Decision<CartEdit> {
  if (isTooLarge(totalOf(lines))) throw totalTooLarge();
  return withLines(player, lines);
}

/** The player is about to be shown the cart, so every line is quoted afresh. */
function withLines(player: Player, lines: readonly Line[]): Decision<CartEdit> {
  return {
    state: cartSlice.write({
      revision: cartOf(player).revision + 1,
      lines: lines.map((line) => ({ ...line, quoted: unitPrice(player, line)?.toJSON() ?? null })),
    }),
    outcome: { repriced: !lines.every((line) => isQuoteCurrent(player, line)) },
  };
}
