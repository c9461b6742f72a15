import { type Decimal, parseDecimal, ZERO } from '../../kernel/decimal.ts';
import { searchForm } from '../../kernel/names.ts';
import type { PerksEntry, PriceEntry, RarityEntry, SaleTermsEntry } from '../format.ts';
import { say } from '../messages.ts';
import type { Described, Perks, Price, SaleTerms, Sold } from '../model.ts';
import type { Path } from '../problem.ts';
import type { Scope } from './scope.ts';

// The groups of keys that several kinds of entry share.

export function decimalOr(text: string | undefined, absent: Decimal): Decimal {
  return parseDecimal(text ?? '') ?? absent;
}

export function optionalNumber(text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(text);
}

type DescribedEntry = Omit<RarityEntry, 'color' | 'sell' | 'craft'>;

export function described(entry: DescribedEntry): Described {
  const { id, name = id, description, emoji, art } = entry;
  // Discord rejects an address with a space in it, which a browser would encode.
  const image = entry.image && URL.parse(entry.image)?.href;
  return { id, name, foldedName: searchForm(name), description, emoji, image, art };
}

export function held(
  entry: DescribedEntry & { tradable?: boolean },
): Described & { tradable: boolean; retired: false } {
  return { tradable: entry.tradable ?? true, retired: false, ...described(entry) };
}

export function prices(entry: PriceEntry | undefined, path: Path, scope: Scope): Price[] {
  const taken = new Set<string>();
  return [entry ?? []].flat().map((alternative, index) => {
    const cost = scope.bundle(alternative, Array.isArray(entry) ? [...path, index] : path);
    const paidIn = Object.keys(alternative).sort().join('+');
    const key = taken.has(paidIn) ? `${paidIn}#${index + 1}` : paidIn;
    taken.add(paidIn);
    return { key, cost };
  });
}

export function saleTerms(entry: SaleTermsEntry, path: Path, scope: Scope): SaleTerms {
  const from = entry.from === undefined ? undefined : new Date(entry.from);
  const until = entry.until === undefined ? undefined : new Date(entry.until);
  if (from && until && until <= from) scope.report([...path, 'until'], say.endsTooSoon());
  if (entry.restock && entry.stock === undefined && entry.limit === undefined) {
    scope.report([...path, 'restock'], say.nothingToRestock(), ['stock', 'limit']);
  }
  const { restock, requiresRole } = entry;
  return { from, until, stock: optionalNumber(entry.stock), limit: optionalNumber(entry.limit), restock, requiresRole };
}

export function sold(entry: SaleTermsEntry & { price?: PriceEntry }, path: Path, scope: Scope): Sold {
  return { prices: prices(entry.price, [...path, 'price'], scope), terms: saleTerms(entry, path, scope) };
}

export function perks(entry: PerksEntry = {}): Perks {
  return {
    slots: Number(entry.slots ?? 0),
    dailyBonus: decimalOr(entry.dailyBonus, ZERO),
    discount: decimalOr(entry.discount, ZERO),
  };
}

export function requireSomeWeight(entries: readonly { weight: Decimal }[], path: Path, scope: Scope): void {
  if (!entries.some((entry) => entry.weight.digits > 0n)) scope.report(path, say.needsWeight());
}
