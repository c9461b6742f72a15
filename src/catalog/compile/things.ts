import { percentOf } from '../../kernel/amount.ts';
import type { Bundle } from '../../kernel/bundle.ts';
import { type Decimal, ONE } from '../../kernel/decimal.ts';
import { longForm } from '../../kernel/names.ts';
import type { CurrencyEntry, ItemEntry, PackEntry, PetEntry, RarityEntry, UpgradeEntry } from '../format.ts';
import { say } from '../messages.ts';
import type { Currency, Droppable, Item, ItemUse, Pack, Pet, Rarity, Upgrade } from '../model.ts';
import type { Path } from '../problem.ts';
import { decimalOr, described, held, optionalNumber, perks, prices, saleTerms, sold } from './parts.ts';
import type { Scope } from './scope.ts';

const DEFAULT_COLORS = [0x9aa4b2, 0x22c55e, 0x3b82f6, 0xa855f7, 0xf59e0b, 0xef4444];
/** Shared, as even an empty map for each of 50,000 items comes to megabytes. */
const NO_STATS: Item['stats'] = new Map();

export function compileRarity(entry: RarityEntry, rank: number, scope: Scope): Rarity {
  const color = entry.color ? Number.parseInt(entry.color.slice(1), 16) : DEFAULT_COLORS[rank % DEFAULT_COLORS.length];
  const sell = entry.sell && scope.bundle(entry.sell, ['rarities', rank, 'sell']);
  const craft = entry.craft && scope.bundle(entry.craft, ['rarities', rank, 'craft']);
  return { ...described(entry), rank, color: color as number, sell, craft };
}

export function compileCurrency(entry: CurrencyEntry): Currency {
  const decimals = Number(entry.decimals ?? 0);
  return {
    kind: 'currency',
    ...held(entry),
    rarity: undefined,
    singular: entry.singular,
    symbol: entry.symbol,
    decimals,
  };
}

export function compileDroppable(entry: ItemEntry, path: Path, scope: Scope): Droppable {
  const rarity = scope.rarity(entry.rarity, [...path, 'rarity']);
  return { id: entry.id, rarity, tags: entry.tags ?? [], weight: decimalOr(entry.weight, ONE) };
}

export function compileItem(entry: ItemEntry, path: Path, scope: Scope, resale: Decimal): Item {
  const sale = sold(entry, path, scope);
  const droppable = compileDroppable(entry, path, scope);
  return {
    kind: 'item',
    figure: entry.figure,
    ...held(entry),
    ...sale,
    ...droppable,
    ownName: entry.name ?? entry.id,
    subtitle: entry.subtitle,
    foldedInFull: entry.subtitle && longForm(`${entry.name ?? entry.id} ${entry.subtitle}`),
    sell: entry.sell
      ? scope.bundle(entry.sell, [...path, 'sell'])
      : (sale.prices[0]?.cost.map((units) => percentOf(units, resale)) ?? droppable.rarity.sell),
    craft: craftingCost(entry, droppable, path, scope),
    stats: entry.stats ? new Map(Object.entries(entry.stats).map(([stat, value]) => [stat, Number(value)])) : NO_STATS,
    use: entry.use && compileUse(entry.use, [...path, 'use'], scope),
  };
}

/** An item that never drops is a prize or a badge, which its rarity must not put within everyone's reach. */
function craftingCost(
  { craft }: ItemEntry,
  { rarity, weight }: Droppable,
  path: Path,
  scope: Scope,
): Bundle | undefined {
  if (craft === undefined) return weight.digits > 0n ? rarity.craft : undefined;
  return craft === false ? undefined : scope.bundle(craft, [...path, 'craft']);
}

function compileUse(entry: NonNullable<ItemEntry['use']>, path: Path, scope: Scope): ItemUse {
  if (!entry.give && !entry.role && !entry.perks) scope.report(path, say.useDoesNothing());
  if (entry.perks && !entry.hours) scope.report(path, say.needsHours());
  return {
    give: scope.bundle(entry.give, [...path, 'give']),
    role: entry.role,
    perks: entry.perks && perks(entry.perks),
    hours: optionalNumber(entry.hours),
  };
}

export function compileUpgrade(entry: UpgradeEntry, path: Path, scope: Scope): Upgrade {
  return {
    kind: 'upgrade',
    ...held(entry),
    rarity: undefined,
    terms: saleTerms(entry, path, scope),
    fallback: scope.bundle(entry.fallback, [...path, 'fallback']),
    levels: entry.levels.map((level, index) => ({
      prices: prices(level.price, [...path, 'levels', index, 'price'], scope),
      perks: perks(level.perks),
    })),
  };
}

export function compilePet(entry: PetEntry, path: Path, scope: Scope): Pet {
  return {
    kind: 'pet',
    ...held(entry),
    ...sold(entry, path, scope),
    rarity: entry.rarity === undefined ? undefined : scope.rarity(entry.rarity, [...path, 'rarity']),
    perks: perks(entry.perks),
    fallback: scope.bundle(entry.fallback, [...path, 'fallback']),
  };
}

export function compilePack(entry: PackEntry, path: Path, scope: Scope): Pack {
  const give = scope.bundle(entry.give, [...path, 'give']);
  return { kind: 'pack', ...described(entry), ...sold(entry, path, scope), give };
}
