import { leadsToChance } from '../../catalog/chance.ts';
import type { Thing } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import { commitmentFor } from '../../engine/game/luck.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { fingerprintOf } from '../../engine/game/prices.ts';
import { receive } from '../../engine/game/receiving.ts';
import { requireSlots } from '../../engine/game/slots.ts';
import { requireAffordable } from '../../engine/ledger/movements.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { applyTerms } from '../../engine/stock/terms.ts';
import {
  cartOf,
  goodsOf,
  isQuoteCurrent,
  isTooLarge,
  type Line,
  lineTotal,
  pricesAfter,
  purchasesOf,
  quotedAfresh,
  storedCart,
  totalOf,
} from './cart.ts';
import { cartEmpty, lineUnsold, priceChanged, shownPriceGone, totalTooLarge } from './refusals.ts';
import { linesAt, requireBuyable } from './rules.ts';

export type Receipt = {
  readonly lines: readonly Line[];
  /** What the player's draws were committed to when they paid. Present when a box was bought. */
  readonly commitment?: string;
};

export const checkoutOperation = defineOperation<Receipt>('checkout', 'purchase');

/** Charges exactly what was last shown, or nothing. */
export function decideCheckout(
  player: Player,
  { roleIds, requestId }: Actor,
  revision: number = cartOf(player).revision,
): Decision<Receipt> {
  const lines = linesAt(player, revision);
  if (lines.length === 0) throw cartEmpty();
  // The gateway may deliver a `/checkout` again after its first delivery has stored the new prices.
  if (!isQuoteCurrent(player, lines) || cartOf(player).requotedFor === requestId) throw priceChanged();
  if (lines.some((line) => line.quoted === null)) throw lineUnsold();
  const paid = payFor(player, roleIds, lines);
  return { ...paid, state: { ...paid.state, ...storedCart.write({ revision: revision + 1, lines: [] }) } };
}

/** A checkout of one thing at the price that `fingerprint` stands for. The cart is left as it is. */
export function decideBuyNow(
  player: Player,
  roleIds: readonly string[],
  thing: Thing,
  fingerprint: string,
): Decision<Receipt> {
  requireBuyable(player, [], thing, 1);
  const price = pricesAfter(player, [], thing.id).find(({ cost }) => fingerprintOf(cost) === fingerprint);
  if (!price) throw shownPriceGone({ thing });
  return payFor(player, roleIds, quotedAfresh(player, [{ id: thing.id, pay: price.key, quantity: 1, quoted: null }]));
}

function payFor(player: Player, roleIds: readonly string[], lines: readonly Line[]): Decision<Receipt> {
  const cost = totalOf(lines);
  if (isTooLarge(cost)) throw totalTooLarge();
  const purchases = purchasesOf(player, lines);
  const terms = applyTerms(player, roleIds, purchases);
  requireAffordable(player.holdings, cost);
  const { gain } = receive(player, goodsOf(lines), cost);
  requireSlots(player, gain, cost);
  const hasBoxes = purchases.some(({ offer }) => offer.kind === 'box');
  const commitment = hasBoxes ? commitmentFor(player) : undefined;
  const paidForBoxes = totalOf(lines.filter((line) => leadsToChance(player.catalog, line.id, lineTotal(line))));
  return { ...terms, cost, gain, paidForBoxes, outcome: { lines, commitment } };
}
