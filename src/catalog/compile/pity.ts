import { type Decimal, ZERO } from '../../kernel/decimal.ts';
import type { Text } from '../../messages/text.ts';
import type { Featured, PityRule } from '../../rules/drops/table.ts';
import type { BoxEntry } from '../format.ts';
import { say } from '../messages.ts';
import type { Droppable } from '../model.ts';
import { type Path, quoted } from '../problem.ts';
import type { ItemIndex } from './item-index.ts';
import { decimalOr, optionalNumber } from './parts.ts';
import type { Scope } from './scope.ts';

/** Counters are stored with the player under these names, which hold ids alone, so they outlast a reseed. */
function counterName(what: 'since' | 'missed', box: BoxEntry, group: string | undefined, rarity: string): string {
  return `${what}:${group === undefined ? `box:${box.id}` : `group:${group}`}:${rarity}`;
}

/** Rarest first. */
export function compilePity(box: BoxEntry, path: Path, scope: Scope): PityRule[] {
  const rules = new Map<string, PityRule>();
  for (const [index, entry] of (box.pity ?? []).entries()) {
    const { rarity, group } = entry;
    const [hard, from] = [optionalNumber(entry.hard), optionalNumber(entry.softFrom)];
    const step = decimalOr(entry.softStep, ZERO);
    const report = (message: Text, ...key: string[]): void => scope.report([...path, index, ...key], message);
    scope.rarity(rarity, [...path, index, 'rarity']);
    if (rules.has(rarity)) report(say.secondRule({ rarity: quoted(rarity) }), 'rarity');
    if (from === undefined) {
      if (entry.softStep !== undefined) report(say.needsSoftFrom(), 'softStep');
      else if (hard === undefined) report(say.needsHardOrSoft());
    } else {
      if (step.digits === 0n) report(say.needsSoftStep(), 'softFrom');
      if (hard !== undefined && from > hard) report(say.softAfterHard(), 'softFrom');
    }
    const soft = from === undefined ? undefined : { from, step };
    rules.set(rarity, { rarity, counter: counterName('since', box, group, rarity), hard, soft });
  }
  return scope.rarities.toReversed().flatMap(({ id }) => rules.get(id) ?? []);
}

/** The items of one rarity that a box with `odds` draws among. */
export interface Pool {
  readonly rarity: string;
  readonly weight: Decimal;
  readonly drops: (item: Droppable) => boolean;
  /** Its featured items. */
  readonly named: readonly Droppable[];
  /** All its other items are among these. */
  readonly candidates: readonly Droppable[];
}

/** By rarity: each has its own share and its own guarantee. */
export function compileFeatured(
  box: BoxEntry,
  path: Path,
  scope: Scope,
  pools: readonly Pool[],
  items: ItemIndex,
): Map<string, Featured> {
  const byRarity = new Map<string, Featured>();
  if (!box.featured) return byRarity;
  const { chance, guaranteeAfterMiss } = box.featured;
  const featuredIds = new Set(box.featured.items);
  for (const [index, id] of box.featured.items.entries()) scope.thing(id, [...path, 'items', index], 'item');
  for (const item of items.named(featuredIds).filter((each) => !pools.some(({ drops }) => drops(each)))) {
    const [id, rarity] = [quoted(item.id), quoted(item.rarity.id)];
    const fault =
      item.weight.digits === 0n ? say.featuredWithoutWeight({ id }) : say.featuredOutsideOdds({ id, rarity });
    scope.report([...path, 'items'], fault);
  }
  for (const { rarity, drops, named, candidates } of pools) {
    const ids = named.map(({ id }) => id);
    if (ids.length === 0) continue;
    if (Number(chance) < 100 && !candidates.some((item) => drops(item) && !featuredIds.has(item.id))) {
      scope.report([...path, 'chance'], say.nothingOnMiss({ rarity: quoted(rarity) }));
    }
    const guarantee = guaranteeAfterMiss ? counterName('missed', box, groupFor(box, rarity), rarity) : undefined;
    byRarity.set(rarity, { ids, percent: decimalOr(chance, ZERO), guarantee });
  }
  return byRarity;
}

/** A guarantee carries over with its rarity's pity or, where that has no group, with the box's. */
function groupFor({ pity = [] }: BoxEntry, rarity: string): string | undefined {
  return pity.find((rule) => rule.rarity === rarity)?.group ?? pity.flatMap((rule) => rule.group ?? []).sort()[0];
}
