import { type Decimal, ZERO } from '../../kernel/decimal.ts';
import { add } from '../../kernel/tally.ts';
import type { Text } from '../../messages/text.ts';
import type { Featured, PityRule } from '../../rules/drops/table.ts';
import type { SlotEntry } from '../format.ts';
import { say } from '../messages.ts';
import type { Droppable } from '../model.ts';
import { type Path, quoted } from '../problem.ts';
import type { ItemIndex } from './item-index.ts';
import { decimalOr, optionalNumber } from './parts.ts';
import type { Scope } from './scope.ts';

type CounterNamer = (what: 'since' | 'missed', group: string | undefined, rarity: string) => string;

/** Where a slot stands, and what it is compiled against. */
export interface SlotSetting {
  readonly path: Path;
  readonly scope: Scope;
  readonly items: ItemIndex;
  readonly nameCounter: CounterNamer;
}

/**
 * Counters are stored with the player under these names, which hold ids alone, so they outlast a reseed. Each slot
 * counts for itself: the second in a box to ask for a name gets `:2` after it, wherever it stands among the others.
 */
export function counterNamer(boxId: string): CounterNamer {
  const uses = new Map<string, number>();
  return (what, group, rarity) => {
    if (group !== undefined) return `${what}:group:${group}:${rarity}`;
    const name = `${what}:box:${boxId}:${rarity}`;
    add(uses, name, 1);
    return uses.get(name) === 1 ? name : `${name}:${uses.get(name)}`;
  };
}

/** Rarest first. */
export function compilePity(slot: SlotEntry, { path: slotPath, scope, nameCounter }: SlotSetting): PityRule[] {
  const path = [...slotPath, 'pity'];
  const rules = new Map<string, PityRule>();
  for (const [index, entry] of (slot.pity ?? []).entries()) {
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
    rules.set(rarity, { rarity, counter: nameCounter('since', group, rarity), hard, soft });
  }
  return scope.rarities.toReversed().flatMap(({ id }) => rules.get(id) ?? []);
}

/** The items of one rarity that a slot with `odds` draws among. */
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
export function compileFeatured(slot: SlotEntry, setting: SlotSetting, pools: readonly Pool[]): Map<string, Featured> {
  const { scope, items, nameCounter } = setting;
  const path = [...setting.path, 'featured'];
  const byRarity = new Map<string, Featured>();
  if (!slot.featured) return byRarity;
  const { chance, guaranteeAfterMiss } = slot.featured;
  const featuredIds = new Set(slot.featured.items);
  for (const [index, id] of slot.featured.items.entries()) scope.thing(id, [...path, 'items', index], 'item');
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
    const guarantee = guaranteeAfterMiss ? nameCounter('missed', groupFor(slot, rarity), rarity) : undefined;
    byRarity.set(rarity, { ids, percent: decimalOr(chance, ZERO), guarantee });
  }
  return byRarity;
}

/** A guarantee carries over with its rarity's pity or, where that has no group, with the slot's. */
function groupFor({ pity = [] }: SlotEntry, rarity: string): string | undefined {
  return pity.find((rule) => rule.rarity === rarity)?.group ?? pity.flatMap((rule) => rule.group ?? []).sort()[0];
}
