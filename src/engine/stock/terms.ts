import { isInSeason } from '../../catalog/sale.ts';
import type { JsonObject } from '../../kernel/json.ts';
import type { Write } from '../../platform/db/database.ts';
import type { Player } from '../game/player.ts';
import { allowanceOf, withPurchasesCounted } from './allowance.ts';
import { nextRestock, type Offer, outOfSeason, outOfStock, overLimit, type Purchase, roleRequired } from './offer.ts';
import { type StockLeft, takeStock } from './stock.ts';

export interface AppliedTerms {
  readonly state: JsonObject;
  /** Empty when nothing bought has a `stock`, so that the commit stays one statement. */
  readonly writes: readonly Write[];
}

/** Every route that sells calls this, and puts what it returns in its decision. Throws the terms' refusals. */
export function applyTerms(player: Player, roleIds: readonly string[], purchases: readonly Purchase[]): AppliedTerms {
  const merged = mergedByOffer(purchases);
  for (const purchase of merged) requireTerms(player, roleIds, purchase);
  const stocked = merged.filter(({ offer }) => offer.terms.stock !== undefined);
  return {
    state: withPurchasesCounted(player, merged),
    writes: stocked.length === 0 ? [] : [(tx) => takeStock(tx, player, stocked)],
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
