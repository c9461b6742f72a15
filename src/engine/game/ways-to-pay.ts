import { say } from '../../catalog/amounts/messages.ts';
import { type Catalog, refOf } from '../../catalog/catalog.ts';
import type { Price } from '../../catalog/model.ts';
import { searchForm } from '../../kernel/names.ts';
import type { Named } from './lookup.ts';

export interface WayToPay extends Named {
  readonly price: Price;
}

/** For a `pay` option. A price goes by the names of what it is paid in: "Gold", or "Cash + Gold". */
export function waysToPay(catalog: Catalog, prices: readonly Price[]): WayToPay[] {
  return prices.map((price) => {
    const name = price.cost.ids.map((id) => catalog.get(id).name).join(' + ');
    return { id: refOf(price.key), name: name || say.freeWayToPay(), foldedName: searchForm(name) || 'free', price };
  });
}
