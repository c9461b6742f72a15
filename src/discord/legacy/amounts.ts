import type { Catalog } from '../../catalog/catalog.ts';
import { type Currency, decimalsOf, type Price, type Thing } from '../../catalog/model.ts';
import type { Player } from '../../engine/game/player.ts';
import { amountText } from '../../kernel/amount.ts';
import type { BundleEntry } from '../../kernel/bundle.ts';
import { grouped, listed, plain } from './text.ts';

// Functions named …Text return plain text, for labels and footers. The others return markdown.

const LONGEST_BUNDLE = 200;

/** `$1,200.50`, `175 Credits` or `2 × Tin Ring`. */
export function quantityText(catalog: Catalog, id: string, units: number): string {
  const thing = catalog.get(id);
  if (thing.kind === 'currency') return moneyText(catalog, thing, units);
  return units === 1 ? thing.name : `${grouped(units)} × ${thing.name}`;
}

/** `$1,200.50` or `175`: never the name, for a column whose heading gives it. */
export function figureText(thing: Thing, units: number): string {
  const number = amountText(units, decimalsOf(thing)).replace(/^\d+/, (whole) => grouped(BigInt(whole)));
  return `${(thing.kind === 'currency' && thing.symbol) || ''}${number}`;
}

function moneyText(catalog: Catalog, currency: Currency, units: number): string {
  const figure = figureText(currency, units);
  if (currency.symbol === undefined) return `${figure} ${currency.name}`;
  // Where two currencies share a symbol, it stands alone only for the first.
  const ownsSymbol = catalog.current.currencies.find((each) => each.symbol === currency.symbol)?.id === currency.id;
  return ownsSymbol ? figure : `${figure} ${currency.name}`;
}

export function bundleText(catalog: Catalog, amounts: Iterable<BundleEntry>, whenEmpty = 'nothing'): string {
  const parts = [...amounts].map(([id, units]) => quantityText(catalog, id, units));
  return listed(parts, ' + ', LONGEST_BUNDLE) || whenEmpty;
}

export function bundle(catalog: Catalog, amounts: Iterable<BundleEntry>, whenEmpty?: string): string {
  return plain(bundleText(catalog, amounts, whenEmpty));
}

export function pricesText(catalog: Catalog, prices: readonly Price[]): string {
  const alternatives = prices.map((price) => bundleText(catalog, price.cost, 'free'));
  return listed(alternatives, ' or ', LONGEST_BUNDLE);
}

/** The first currency, and any other that the player has. */
export function balanceText({ catalog, holdings }: Player): string {
  const shown = catalog.current.currencies.filter(({ id }, index) => index === 0 || holdings.get(id) > 0);
  const parts = shown.map(({ id }) => quantityText(catalog, id, holdings.get(id)));
  return listed(parts, ' · ', LONGEST_BUNDLE);
}

export function balanceLine(player: Player): string {
  return `Balance: **${plain(balanceText(player))}**`;
}
