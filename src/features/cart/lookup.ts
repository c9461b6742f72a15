import type { Catalog } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import { goesInCart, type Product, productsOf } from '../../catalog/sale.ts';
import { onSaleAt } from '../../catalog/shelves.ts';
import { findNamed, meaningsOf, type Pointer, thingAt } from '../../engine/game/lookup.ts';
import type { Player, Server } from '../../engine/game/player.ts';
import { type WayToPay, waysToPay } from '../../engine/game/ways-to-pay.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { cartOf, pricesAfter } from './cart.ts';
import { notInShop, soldAsPack } from './refusals.ts';

const forCart = cachedFor((onSale: readonly Product[]) => onSale.filter(goesInCart));

/** What is on sale and goes in a cart. It is the same array for as long as that does not change. */
export function productsForCart({ catalog, now }: Server): readonly Product[] {
  return forCart(onSaleAt(catalog, now));
}

/** A player who names something real that the cart does not take is told so, not that it does not exist. */
export function findProduct(catalog: Catalog, pointer: Pointer): Thing {
  if ('ref' in pointer) return thingAt(catalog, pointer.ref);
  const { typed } = pointer;
  const products = productsOf(catalog);
  if (meaningsOf(typed, products).length === 0) {
    const [[pack], [thing]] = [meaningsOf(typed, catalog.current.packs), meaningsOf(typed, catalog.things)];
    if (pack) throw soldAsPack({ pack });
    if (thing) throw notInShop({ thing });
  }
  return findNamed(typed, products, 'product');
}

export function waysToBuy(player: Player, thing: Thing): WayToPay[] {
  return waysToPay(player.catalog, pricesAfter(player, cartOf(player).lines, thing.id));
}

/** It refuses only an unclear name: the rules can say more of why a thing or a price is not on sale. */
export function findPriceKey(player: Player, thing: Thing, pointer: Pointer): string | undefined {
  const ways = waysToBuy(player, thing);
  if ('ref' in pointer) return ways.find(({ id }) => id === pointer.ref)?.price.key ?? pointer.ref;
  return ways.length === 0 ? undefined : findNamed(pointer.typed, ways, 'wayToPay').price.key;
}
