import { bundleText } from '../../../catalog/amounts/text.ts';
import type { Catalog } from '../../../catalog/catalog.ts';
import { expectedResale } from '../../../catalog/economy/resale.ts';
import { decimalsOf } from '../../../catalog/model.ts';
import type { PastPrice } from '../../../catalog/past-prices.ts';
import { parseAmount } from '../../../kernel/amount.ts';
import { Bundle } from '../../../kernel/bundle.ts';
import type { Text } from '../../../messages/text.ts';
import { say } from '../messages.ts';
import type { Comparison } from './comparison.ts';

/** Warns of each item or box whose resale is new, and above a price at which players could once buy it. */
export function windfallWarnings({ before, after }: Comparison, pastPrices: readonly PastPrice[]): Text[] {
  const warnings = new Map<string, Text>();
  for (const past of pastPrices) {
    const [id] = past;
    const resale = resaleOf(after, id);
    const paid = costOf(past, after);
    if (!resale || !paid || warnings.has(id) || !resale.covers(paid) || resale.equals(paid)) continue;
    if (before && resaleOf(before, id)?.covers(resale)) continue;
    const { name, kind } = after.get(id);
    const facts = { name, resale: bundleText(after, resale), paid: bundleText(after, paid) };
    warnings.set(id, kind === 'box' ? say.boxWindfall(facts) : say.itemWindfall(facts));
  }
  return [...warnings.values()];
}

function resaleOf(catalog: Catalog, id: string): Bundle | undefined {
  const thing = catalog.find(id);
  if (thing?.kind !== 'box') return thing?.kind === 'item' ? thing.sell : undefined;
  const resale = [...(expectedResale(catalog.current).get(id) ?? [])];
  return new Bundle(resale.map(([currency, units]) => [currency, Math.round(units)]));
}

/** `undefined` when it was paid in something that the catalog no longer has, and so no resale can repay. */
function costOf([, price]: PastPrice, catalog: Catalog): Bundle | undefined {
  const cost: [string, number][] = [];
  for (const [id, text] of Object.entries(price)) {
    const thing = catalog.find(id);
    const units = thing && parseAmount(text, decimalsOf(thing));
    if (typeof units !== 'number') return undefined;
    cost.push([id, units]);
  }
  return new Bundle(cost);
}
