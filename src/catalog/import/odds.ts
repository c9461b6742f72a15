import { add } from '../../kernel/tally.ts';
import type { BoxEntry, ItemEntry, RarityEntry } from '../format.ts';

/** Each rarity is up to this many times rarer than the one before, and the whole ladder spans `WIDEST`. */
const STEEPEST = 3;
const WIDEST = 60;
/** How much rarer each single item is than one of the rarity before, where their numbers allow. */
const PER_ITEM = 1.5;
const MOST_DRAWS = 5;

/** The chance of each rarity that the items have, commonest first. */
export function chancesAmong(items: readonly ItemEntry[], rarities: readonly RarityEntry[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { rarity } of items) add(counts, rarity, 1);
  const present = rarities.flatMap(({ id }) => (counts.has(id) ? { id, count: counts.get(id) as number } : []));
  const step = Math.min(STEEPEST, WIDEST ** (1 / Math.max(1, present.length - 1)));
  let weight = 1;
  const weights = present.map(({ count }, rank) => {
    const before = present[rank - 1];
    // The floor keeps one thin rarity from putting all those after it out of reach.
    if (before) weight = Math.max(weight * Math.min(1 / step, count / before.count / PER_ITEM), step ** -rank / 5);
    return weight;
  });
  const total = weights.reduce((sum, each) => sum + each, 0);
  return new Map(present.map(({ id }, rank) => [id, (weights[rank] as number) / total]));
}

/** A small collection has small boxes, so that it is not complete on the first day. */
export function drawsAmong(items: readonly ItemEntry[]): number {
  return Math.min(MOST_DRAWS, Math.ceil(items.length / 6));
}

/** How a box draws among these items: percentages that add up to 100, and pity for the rarest at twice its usual wait. */
export function drawingAmong(
  items: readonly ItemEntry[],
  rarities: readonly RarityEntry[],
): Pick<BoxEntry, 'draws' | 'odds' | 'pity'> {
  const [commonest, ...rarer] = [...chancesAmong(items, rarities)].map(([id, chance]) => ({
    id,
    percent: Number((chance * 100).toPrecision(2)),
  }));
  const rest = rarer.reduce((left, { percent }) => left - percent, 100);
  const shares = commonest ? [{ id: commonest.id, percent: Number(rest.toFixed(4)) }, ...rarer] : [];
  const rarest = rarer.at(-1);
  return {
    draws: String(drawsAmong(items)),
    odds: Object.fromEntries(shares.map(({ id, percent }) => [id, String(percent)])),
    ...(rarest &&
      rarest.percent < 10 && { pity: [{ rarity: rarest.id, hard: String(Math.ceil(20 / rarest.percent) * 10) }] }),
  };
}
