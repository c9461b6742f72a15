import type { Price } from '../../catalog/model.ts';
import type { Product } from '../../catalog/sale.ts';
import { canPay } from '../../engine/game/locks.ts';
import type { Player } from '../../engine/game/player.ts';
import { checkoutPrices } from '../../engine/game/prices.ts';
import { overflowOf } from '../../engine/game/slots.ts';
import { allowanceOf } from '../../engine/stock/allowance.ts';
import type { StockLeft } from '../../engine/stock/stock.ts';
import { missingRole } from '../../engine/stock/terms.ts';
import { Bundle } from '../../kernel/bundle.ts';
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

export function canBuy(visit: Visit, product: Product, price: Price, quantity: number): boolean {
  const { player } = visit;
  return (
    quantity <= mostBuyable(visit, product) &&
    canPay(player, price.cost.times(quantity)) &&
    fits(player, product, price)
  );
}

/** What keeps the player from buying one, where the sale terms do not. */
export function obstacleTo(visit: Visit, product: Product): 'shortfall' | 'lockedPrice' | 'noSlot' | undefined {
  const { player } = visit;
  const prices = pricesShown(player, product);
  if (prices.length === 0 || mostBuyable(visit, product) === 0) return undefined;
  if (!missingFor(player, product).isEmpty) return 'shortfall';
  if (!prices.some(({ cost }) => canPay(player, cost))) return 'lockedPrice';
  return prices.some((price) => fits(player, product, price)) ? undefined : 'noSlot';
}

/** What the first price lacks, or nothing when any way to pay is covered. */
export function missingFor(player: Player, product: Product): Bundle {
  const shortfalls = pricesShown(player, product).map(({ cost }) => cost.beyond(player.holdings));
  return shortfalls.find(({ isEmpty }) => isEmpty) ?? shortfalls[0] ?? Bundle.EMPTY;
}

function fits(player: Player, product: Product, { cost }: Price): boolean {
  return !overflowOf(player, Bundle.of(product.id, 1), cost);
}
