import type { Price } from '../../catalog/model.ts';
import type { Product } from '../../catalog/sale.ts';
import type { Player } from '../../engine/game/player.ts';
import { checkoutPrices } from '../../engine/game/prices.ts';
import { allowanceOf } from '../../engine/stock/allowance.ts';
import type { StockLeft } from '../../engine/stock/stock.ts';
import { missingRole } from '../../engine/stock/terms.ts';
import { TAB, tabOf } from './tabs.ts';

/** All that the shop's screens need to know of who is looking. */
export interface Visit {
  readonly player: Player;
  readonly roleIds: readonly string[];
  readonly stockLeft: StockLeft;
}

/** Gambling is at its listed price. All else is at the checkout's, with the player's discount. */
export function pricesShown(player: Player, product: Product): readonly Price[] {
  return product.kind === 'box' && tabOf(product) === TAB.gambling ? product.prices : checkoutPrices(player, product);
}

/** How many the sale terms let this player buy now. */
export function mostBuyable({ player, roleIds, stockLeft }: Visit, product: Product): number {
  return missingRole(player, roleIds, product) ? 0 : Math.min(stockLeft(product), allowanceOf(player, product));
}
