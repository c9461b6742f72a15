import type { Thing } from '../../catalog/model.ts';
import { goesInCart, isInSeason, isProduct } from '../../catalog/sale.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Player } from '../../engine/game/player.ts';
import { mostOwnable } from '../../engine/game/receiving.ts';
import { requireInRange } from '../../engine/game/refusals.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import type { Purchase } from '../../engine/stock/offer.ts';
import { outOfSeason } from '../../engine/stock/offer.ts';
import { LIMITS } from '../../kernel/limits.ts';
import {
  cartOf,
  goodsOf,
  heldAfter,
  isQuoteCurrent,
  isTooLarge,
  type Line,
  pricesAfter,
  purchasesOf,
  quotedAfresh,
  storedCart,
  totalOf,
} from './cart.ts';
import { cartChanged, cartFull, lineFull, noMoreToOwn, notForSale, paidWhenOpened, totalTooLarge } from './refusals.ts';

export type CartEdit = { readonly repriced: boolean };

export interface EditDecision extends Decision<CartEdit> {
  /** All that the cart now holds of what was added, which must be within its sale terms. */
  readonly grown?: Purchase;
}

export const cartOperation = defineOperation<CartEdit>('cart', 'none');

/** `pay` is the key of a price. Without it, the first is taken. */
export function decideAdd(player: Player, thing: Thing, pay: string | undefined, quantity: number): EditDecision {
  requireInRange(quantity, 1, LIMITS.cartLineQuantity);
  let { lines } = cartOf(player);
  requireBuyable(player, lines, thing, quantity);
  const steps = thing.kind === 'upgrade' ? Array<number>(quantity).fill(1) : [quantity];
  for (const step of steps) lines = withAdded(player, lines, thing, pay, step);
  return grownTo(player, lines, thing.id);
}

/** The refusals that say more than "not for sale". */
export function requireBuyable(player: Player, lines: readonly Line[], thing: Thing, quantity: number): void {
  if (isProduct(thing) && !isInSeason(thing.terms, player.now)) throw outOfSeason({ offer: thing, now: player.now });
  if (isProduct(thing) && !goesInCart(thing)) throw paidWhenOpened({ box: thing });
  if (heldAfter(player, lines, thing.id) + quantity > mostOwnable(thing)) {
    throw noMoreToOwn({ thing, held: player.holdings.get(thing.id), inCart: goodsOf(lines).get(thing.id) });
  }
}

function withAdded(
  player: Player,
  lines: readonly Line[],
  thing: Thing,
  pay: string | undefined,
  quantity: number,
): Line[] {
  const { id } = thing;
  const price = pricesAfter(player, lines, id).find(({ key }) => pay === undefined || key === pay);
  if (!price) throw notForSale({ thing });
  const level = thing.kind === 'upgrade' ? heldAfter(player, lines, id) + 1 : undefined;
  const existing = level ? undefined : lines.find((line) => line.id === id && line.pay === price.key);
  if (existing) {
    if (existing.quantity + quantity > LIMITS.cartLineQuantity) throw lineFull({ thing, inCart: existing.quantity });
    return lines.with(lines.indexOf(existing), { ...existing, quantity: existing.quantity + quantity });
  }
  if (lines.length >= LIMITS.cartLines) throw cartFull();
  return [...lines, { id, pay: price.key, quantity, quoted: price.cost.toJSON(), level }];
}

/** A quantity of 0 removes the line. */
export function decideQuantity(player: Player, revision: number, index: number, quantity: number): EditDecision {
  const lines = linesAt(player, revision);
  const line = lines[index];
  if (!line) throw cartChanged();
  if (quantity === 0) return withLines(player, lines.toSpliced(index, 1));
  requireInRange(quantity, 1, mostInLine(player.catalog.get(line.id)));
  const changed = lines.with(index, { ...line, quantity });
  return quantity > line.quantity ? grownTo(player, changed, line.id) : withLines(player, changed);
}

export function mostInLine({ kind }: Thing): number {
  return kind === 'pet' || kind === 'upgrade' ? 1 : LIMITS.cartLineQuantity;
}

export function decideClear(player: Player, revision: number): EditDecision {
  linesAt(player, revision);
  return withLines(player, []);
}

export function decideRequote(player: Player, requestId: string): EditDecision {
  return withLines(player, cartOf(player).lines, requestId);
}

export function linesAt(player: Player, revision: number): readonly Line[] {
  const cart = cartOf(player);
  if (cart.revision !== revision) throw cartChanged();
  return cart.lines;
}

function grownTo(player: Player, lines: readonly Line[], id: string): EditDecision {
  if (isTooLarge(totalOf(lines))) throw totalTooLarge();
  return { ...withLines(player, lines), grown: purchasesOf(player, lines).find(({ offer }) => offer.id === id) };
}

/** The player is about to be shown the cart, so every line is quoted afresh. */
function withLines(player: Player, lines: readonly Line[], requotedFor?: string): EditDecision {
  const revision = cartOf(player).revision + 1;
  return {
    state: storedCart.write({ revision, lines: quotedAfresh(player, lines), requotedFor }),
    outcome: { repriced: !isQuoteCurrent(player, lines) },
  };
}
