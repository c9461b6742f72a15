import { isOnSale, isProduct, pricesOfNext } from '../../catalog/sale.ts';
import { Bundle, type BundleJson } from '../../core/bundle.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Player } from '../../game/player.ts';
import { defineSlice } from '../../game/slice.ts';

export type Line = {
  readonly id: string;
  /** The key of the chosen price. */
  readonly pay: string;
  readonly quantity: number;
  /** The unit price last shown to the player, or null when it was shown as no longer sold. */
  readonly quoted: BundleJson | null;
};

/** Every change takes the next revision, which is never used again, so a button can name exactly what it showed. */
export type Cart = { readonly revision: number; readonly lines: readonly Line[] };

export const cartSlice = defineSlice<Cart>('cart', { revision: 0, lines: [] });

export function cartOf(player: Player): Cart {
  return cartSlice.read(player.state);
}

/** What one costs this player now, or null when it cannot be bought that way. */
export function unitPrice(player: Player, { id, pay }: Pick<Line, 'id' | 'pay'>): Bundle | null {
  const thing = player.catalog.get(id);
  if (!isProduct(thing) || !isOnSale(thing, player.now)) return null;
  return pricesOfNext(thing, player.holdings.get(id)).find((price) => price.key === pay)?.cost ?? null;
}

export function isQuoteCurrent(player: Player, line: Line): boolean {
  const price = unitPrice(player, line);
  return price && line.quoted ? price.equals(new Bundle(line.quoted)) : price === line.quoted;
}

export function lineTotal({ quoted, quantity }: Line): Bundle {
  return new Bundle(quoted ?? []).times(quantity);
}

export function totalOf(lines: readonly Line[]): Bundle {
  return Bundle.sum(lines.map(lineTotal));
}

/** More than anyone can hold. Such a total may be inexact, so it is neither charged nor shown. */
export function isTooLarge(total: Bundle): boolean {
  return [...total].some(([, units]) => units > LIMITS.holding);
}
