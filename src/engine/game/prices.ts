import { createHash } from 'node:crypto';
import type { Box, Price } from '../../catalog/model.ts';
import { discounted, type Product, pricesOfNext } from '../../catalog/sale.ts';
import type { Bundle } from '../../kernel/bundle.ts';
import { perksOf } from './perks.ts';
import type { Player } from './player.ts';

/** What one more costs this player at the checkout. */
export function checkoutPrices(player: Player, product: Product, held = player.holdings.get(product.id)): Price[] {
  const { discount } = perksOf(player);
  return pricesOfNext(product, held).map(({ key, cost }) => ({
    key,
    cost: discounted(cost, discount),
  }));
}

/** What opening `count` of a pay-to-open box costs. Boxes already owned go first, and no discount applies. */
export function openingFee({ holdings }: Player, box: Box, count: number, price: Price): Bundle {
  return price.cost.times(Math.max(0, count - holdings.get(box.id)));
}

/** A short digest of the amounts that a button shows. The button carries it, and acts on no other amounts. */
export function fingerprintOf(...shown: readonly Bundle[]): string {
  const sorted = shown.map((amounts) => [...amounts].map(String).sort());
  return createHash('sha256').update(JSON.stringify(sorted)).digest('base64url').slice(0, 8);
}
