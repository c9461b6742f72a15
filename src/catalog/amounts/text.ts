import { amountText } from '../../kernel/amount.ts';
import type { BundleEntry } from '../../kernel/bundle.ts';
import { anyOf, escaped, figure, joined, type Text } from '../../messages/text.ts';
import type { Catalog } from '../catalog.ts';
import { type Currency, decimalsOf, type Price, type Thing } from '../model.ts';
import { say } from './messages.ts';

export const LONGEST_BUNDLE = 200;

/** `$1,200.50`, `175 Credits` or `2 × Tin Ring`. */
export function quantityText(catalog: Catalog, id: string, units: number): Text {
  const thing = catalog.get(id);
  if (thing.kind === 'currency') return moneyText(catalog, thing, units);
  return units === 1 ? thing.name : say.several({ count: units, name: thing.name });
}

/** `$1,200.50` or `175`: never the name, for a column whose heading gives it. */
export function figureText(thing: Thing, units: number | bigint): Text {
  const decimals = decimalsOf(thing);
  const number = figure(amountText(units, decimals) as `${number}`, { minimumFractionDigits: decimals });
  return thing.kind === 'currency' && thing.symbol ? say.withSymbol({ symbol: thing.symbol, figure: number }) : number;
}

function moneyText(catalog: Catalog, currency: Currency, units: number): Text {
  const { symbol, id, name, singular } = currency;
  const amount = figureText(currency, units);
  // Where two currencies share a symbol, it stands alone only for the first.
  const ownsSymbol =
    symbol !== undefined && catalog.current.currencies.find((each) => each.symbol === symbol)?.id === id;
  if (ownsSymbol) return amount;
  const isOne = units === 1 && currency.decimals === 0;
  // A singular cannot be guessed, and "1 Pearls" is no phrase.
  if (isOne && !singular && /s$/i.test(name)) return say.several({ count: 1, name });
  return say.ofCurrency({ figure: amount, currency: (isOne && singular) || name });
}

export function bundleText(catalog: Catalog, amounts: Iterable<BundleEntry>, whenEmpty: Text = say.nothing()): Text {
  const parts = [...amounts].map(([id, units]) => quantityText(catalog, id, units));
  return parts.length === 0 ? whenEmpty : escaped(joined(parts, ' + ', LONGEST_BUNDLE));
}

/** As `bundleText`, but an empty one is free. */
export function costText(catalog: Catalog, cost: Iterable<BundleEntry>): Text {
  return bundleText(catalog, cost, say.free());
}

export function pricesText(catalog: Catalog, prices: readonly Price[]): Text {
  const alternatives = anyOf(
    prices.map(({ cost }) => costText(catalog, cost)),
    LONGEST_BUNDLE,
  );
  return alternatives && escaped(alternatives);
}
