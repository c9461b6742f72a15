import type { Catalog } from '../../catalog/catalog.ts';
import { isOnSale, type Product } from '../../catalog/sale.ts';
import type { Server } from '../../game/player.ts';
import type { Named } from '../../ui/lookup.ts';

export interface Tab extends Named {
  products(catalog: Catalog): readonly Product[];
}

export const BOXES_TAB: Tab = {
  id: 'boxes',
  name: 'Boxes',
  foldedName: 'boxes',
  products: (catalog) => catalog.current.boxes,
};

export const TABS: readonly Tab[] = [BOXES_TAB];

export function onSaleIn(tab: Tab, { catalog, now }: Server): Product[] {
  return tab.products(catalog).filter((product) => isOnSale(product, now));
}
