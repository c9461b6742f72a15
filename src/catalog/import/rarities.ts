import { LIMITS } from '../../kernel/limits.ts';
import { setName } from '../../kernel/names.ts';
import type { RarityEntry } from '../format.ts';
import { quoted } from '../problem.ts';
import { say } from './messages.ts';
import type { Notes } from './notes.ts';
import { gradeOf, numberOf, rankOf, rarityIdOf, stepOf } from './rarity-words.ts';

/** Grey, green, blue, purple and gold, as players know them, with more between and after for a longer ladder. */
const COLORS = [
  '#9aa4b2',
  '#22c55e',
  '#14b8a6',
  '#3b82f6',
  '#6366f1',
  '#a855f7',
  '#ec4899',
  '#ef4444',
  '#f97316',
  '#f59e0b',
];
const SHORT_LADDERS = [[0], [0, 9], [0, 3, 9], [0, 3, 5, 9], [0, 1, 3, 5, 9]];

export interface Rarities {
  /** The shop's own and the new ones, commonest first. */
  readonly all: RarityEntry[];
  readonly added: RarityEntry[];
  /** By name as written. */
  readonly ids: ReadonlyMap<string, string>;
  /** Names that there was no room for, whose ids are those of a neighbour. */
  readonly folded: ReadonlySet<string>;
}

interface Counted {
  readonly id: string;
  readonly name: string;
  count: number;
}

/** Finds a rarity by its id, its name, or another word for it, as `C` is for Common. */
export function rarityFinder(rarities: readonly RarityEntry[]): (typed: string) => RarityEntry | undefined {
  const spellings = rarities.map((rarity) => ({
    rarity,
    id: rarityIdOf(rarity.name ?? rarity.id),
    step: stepOf(rarity.name ?? rarity.id),
  }));
  return (typed) => {
    const [id, step] = [rarityIdOf(typed), stepOf(typed)];
    const found =
      spellings.find(({ rarity }) => rarity.id === id) ??
      spellings.find((each) => each.id === id) ??
      spellings.find((each) => step !== undefined && each.step === step);
    return found?.rarity;
  };
}

/** Adds the rarities that a shop lacks. `counts` has the number of items under each name, and `order` holds ids. */
export function withRarities(
  existing: readonly RarityEntry[],
  counts: ReadonlyMap<string, number>,
  order: readonly string[],
  notes: Notes,
): Rarities {
  const find = rarityFinder(existing);
  const isTierList = [...counts.keys(), ...existing.map(({ id }) => id)].some((name) => areGrades([name]));
  const ids = new Map<string, string>();
  const lacking = new Map<string, Counted>();
  for (const [name, count] of counts) {
    const found = find(name);
    // In a tier list, C is not Common.
    const known =
      isTierList && found && gradeOf(found.name ?? found.id) === undefined && found.id !== rarityIdOf(name)
        ? undefined
        : found;
    const id = known?.id ?? rarityIdOf(name);
    ids.set(name, id);
    if (known) continue;
    const counted = lacking.get(id) ?? { id, name: setName(name), count: 0 };
    counted.count += count;
    lacking.set(id, counted);
  }
  if (existing.length + lacking.size === 0) lacking.set('common', { id: 'common', name: 'Common', count: 0 });

  const kept = [...lacking.values()].sort((a, b) => b.count - a.count).slice(0, LIMITS.rarities - existing.length);
  const keptIds = new Set(kept.map(({ id }) => id));
  const placed = reordered(merged(existing, kept), order);
  const all = placed.map((rarity, rank) =>
    keptIds.has(rarity.id) ? { ...rarity, color: colorAt(rank, placed.length) } : rarity,
  );
  const folded = new Set([...ids].filter(([, id]) => lacking.has(id) && !keptIds.has(id)).map(([name]) => name));
  const ranks = all.map(({ id, name }) => rankOf(name ?? id) ?? Number.POSITIVE_INFINITY);
  for (const name of folded) {
    const rank = rankOf(name) ?? -1;
    const neighbour = all[
      Math.max(
        0,
        ranks.findLastIndex((each) => each <= rank),
      )
    ] as RarityEntry;
    ids.set(name, neighbour.id);
    notes.add(
      say.rarityFolded({ limit: LIMITS.rarities, typed: quoted(name), rarity: quoted(neighbour.name ?? neighbour.id) }),
    );
  }
  return { all, added: all.filter(({ id }) => keptIds.has(id)), ids, folded };
}

function areGrades(names: readonly string[]): boolean {
  return names.every((name) => gradeOf(name) !== undefined) && names.some((name) => rankOf(name) === undefined);
}

/** The shop's own keep their order. A new one goes by its word or number, else by its count, else last. */
function merged(existing: readonly RarityEntry[], byCount: readonly Counted[]): RarityEntry[] {
  const all: (RarityEntry | Counted)[] = [...existing];
  const nameOf = ({ id, name }: RarityEntry): string => name ?? id;
  const names = byCount.map(nameOf);
  const scaleOf = (name: string): typeof rankOf =>
    areGrades(names) ? gradeOf : rankOf(name) === undefined ? numberOf : rankOf;
  const insert = (rarity: Counted, before: number): unknown => all.splice(before < 0 ? all.length : before, 0, rarity);
  const unplaced: Counted[] = [];
  for (const rarity of byCount) {
    const scale = scaleOf(rarity.name);
    const place = scale(rarity.name);
    if (place === undefined) unplaced.push(rarity);
    else
      insert(
        rarity,
        all.findIndex((other) => (scale(nameOf(other)) ?? -1) > place),
      );
  }
  for (const rarity of unplaced) {
    const after = all.findLastIndex((other) => !('count' in other) || other.count >= rarity.count);
    insert(rarity, after + 1);
  }
  return all.map((rarity) => ('count' in rarity ? { id: rarity.id, name: rarity.name } : rarity));
}

/** Those that `order` names change places among themselves. */
function reordered(rarities: readonly RarityEntry[], order: readonly string[]): RarityEntry[] {
  const named = [...new Set(order)].flatMap((id) => rarities.find((rarity) => rarity.id === id) ?? []);
  return rarities.map((rarity) => (order.includes(rarity.id) ? (named.shift() as RarityEntry) : rarity));
}

function colorAt(rank: number, count: number): string {
  return COLORS[SHORT_LADDERS[count - 1]?.[rank] ?? Math.round((rank * (COLORS.length - 1)) / (count - 1))] as string;
}
