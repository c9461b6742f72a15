import { isInSeason } from '../catalog/sale.ts';
import type { Json, JsonObject } from '../core/json.ts';
import type { Decision } from '../game/action.ts';
import type { Player } from '../game/player.ts';
import { allowanceOf, withPurchasesCounted } from './allowance.ts';
import { nextRestock, type Offer, type Purchase } from './offer.ts';
import { outOfSeason, outOfStock, overLimit, roleRequired } from './refusals.ts';
import { type StockLeft, takeStock } from './stock.ts';

export interface AppliedTerms {
  readonly state: JsonObject;
  /** `undefined` when nothing bought has a `stock`, so that the commit stays one statement. */
  readonly alongside: Decision<Json>['alongside'];
}

/** Every route that sells calls this, and puts what it returns in its decision. Throws the terms' refusals. */
export function applyTerms(player: Player, roleIds: readonly string[], purchases: readonly Purchase[]): AppliedTerms {
  const merged = mergedByOffer(purchases);
  for (const purchase of merged) requireTerms(player, roleIds, purchase);
  const stocked = merged.filter(({ offer }) => offer.terms.stock !== undefined);
  return {
    state: withPurchasesCounted(player, merged),
    alongside: stocked.length === 0 ? undefined : (tx) => takeStock(tx, player, stocked),
  };
}

/** Takes nothing. With `stockLeft` it also refuses early what the commit would refuse for want of stock. */
export function requireTerms(
  player: Player,
  roleIds: readonly string[],
  { offer, quantity }: Purchase,
  stockLeft?: StockLeft,
): void {
  const { terms } = offer;
  if (!isInSeason(terms, player.now)) throw outOfSeason({ offer, now: player.now });
  const roleId = missingRole(player, roleIds, offer);
  if (roleId) throw roleRequired({ offer, roleId });
  const allowance = allowanceOf(player, offer);
  if (quantity > allowance) throw overLimit({ offer, left: allowance, restock: nextRestock(player, offer) });
  const left = stockLeft?.(offer) ?? quantity;
  if (quantity > left) throw outOfStock({ offer, left, restock: nextRestock(player, offer) });
}

/** Discord leaves @everyone, whose id is the server's, out of a member's roles. */
export function missingRole({ guildId }: Player, roleIds: readonly string[], { terms }: Offer): string | undefined {
  const roleId = terms.requiresRole;
  return roleId === undefined || roleId === guildId || roleIds.includes(roleId) ? undefined : roleId;
}

function mergedByOffer(purchases: readonly Purchase[]): Purchase[] {
  const totals = new Map<Offer, number>();
  for (const { offer, quantity } of purchases) totals.set(offer, (totals.get(offer) ?? 0) + quantity);
  return [...totals].filter(([, quantity]) => quantity > 0).map(([offer, quantity]) => ({ offer, quantity }));
}
