import type { Catalog } from '../../catalog/catalog.ts';
import { resaleOf } from '../../catalog/sale.ts';
import { Bundle, type BundleJson } from '../../kernel/bundle.ts';
import { type Offer, SIDES, type Side } from './offer.ts';

export interface Worth {
  /** Money at face value, and items at what they sell for now. */
  readonly resale: Bundle;
  /** How many boxes, pets and unsellable items that leaves out. */
  readonly unpriced: number;
}

export function worthOf(catalog: Catalog, lines: BundleJson): Worth {
  const goods = new Bundle(lines);
  const money = goods.filter((id) => catalog.get(id).kind === 'currency');
  const sellable = goods.filter((id) => {
    const thing = catalog.get(id);
    return thing.kind === 'item' && thing.sell !== undefined;
  });
  return { resale: money.plus(resaleOf(catalog, sellable)), unpriced: goods.beyond(money).beyond(sellable).total };
}

/** The side worth at least twice the other in every currency. None, where the other has something with no price. */
export function heavierSide(catalog: Catalog, offer: Offer): Side | undefined {
  return SIDES.find((side) => {
    const { resale } = worthOf(catalog, offer[side]);
    const other = worthOf(catalog, side === 'offered' ? offer.asked : offer.offered);
    return !resale.isEmpty && other.unpriced === 0 && resale.covers(other.resale.times(2));
  });
}
