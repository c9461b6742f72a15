import type { Price } from '../../catalog/model.ts';
import { goesInCart, isOnSale, isProduct } from '../../catalog/sale.ts';
import type { Player } from '../../engine/game/player.ts';
import { checkoutPrices } from '../../engine/game/prices.ts';
import { defineStored } from '../../engine/game/stored.ts';
import type { Purchase } from '../../engine/stock/offer.ts';
import { Bundle, type BundleJson } from '../../kernel/bundle.ts';
import { LIMITS } from '../../kernel/limits.ts';

export type Line = {
  readonly id: string;
  /** The key of the chosen price. */
  readonly pay: string;
  readonly quantity: number;
  /** The unit price last shown to the player, or null when it was shown as no longer sold. */
  readonly quoted: BundleJson | null;
  /** The level that the line buys of an upgrade. Each has its own price, and so its own line. */
  readonly level?: number;
};

/** Every change takes the next revision, which is never used again, so a button can name exactly what it showed. */
export type Cart = {
  readonly revision: number;
  readonly lines: readonly Line[];
  /** The request that was answered with these prices, when they had changed. It did not agree to them. */
  readonly requotedFor?: string;
};

export const storedCart = defineStored<Cart>('cart', { revision: 0, lines: [] });

export function cartOf(player: Player): Cart {
  return storedCart.read(player.state);
}

/** What one more would cost this player now, on top of `lines`. None when it cannot be bought. */
export function pricesAfter(player: Player, lines: readonly Line[], id: string): Price[] {
  const thing = player.catalog.get(id);
  if (!isProduct(thing) || !goesInCart(thing) || !isOnSale(thing, player.now)) return [];
  return checkoutPrices(player, thing, heldAfter(player, lines, id));
}

export function heldAfter({ holdings }: Player, lines: readonly Line[], id: string): number {
  return holdings.get(id) + goodsOf(lines).get(id);
}

/** The same lines at today's prices, and at the levels that come next for this player. */
export function quotedAfresh(player: Player, lines: readonly Line[]): Line[] {
  return lines.map(({ id, pay, quantity }, index) => {
    const earlier = lines.slice(0, index);
    const quoted =
      pricesAfter(player, earlier, id)
        .find(({ key }) => key === pay)
        ?.cost.toJSON() ?? null;
    const level = player.catalog.get(id).kind === 'upgrade' ? heldAfter(player, earlier, id) + 1 : undefined;
    return { id, pay, quantity, quoted, level };
  });
}

export function isQuoteCurrent(player: Player, lines: readonly Line[]): boolean {
  return quotedAfresh(player, lines).every(({ quoted, level }, index) => {
    const shown = lines[index] as Line;
    if (!quoted || !shown.quoted) return quoted === shown.quoted;
    return level === shown.level && new Bundle(quoted).equals(new Bundle(shown.quoted));
  });
}

export function goodsOf(lines: readonly Line[]): Bundle {
  return new Bundle(lines.map(({ id, quantity }) => [id, quantity]));
}

export function purchasesOf({ catalog }: Player, lines: readonly Line[]): Purchase[] {
  return [...goodsOf(lines)].flatMap(([id, quantity]) => {
    const offer = catalog.get(id);
    return isProduct(offer) ? { offer, quantity } : [];
  });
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
