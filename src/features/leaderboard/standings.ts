import type { Game } from '../../engine/game/game.ts';
import { holdersOf } from '../../engine/ledger/scan.ts';
import type { BundleEntry } from '../../kernel/bundle.ts';
import type { Measure } from './boards.ts';

export interface Scored {
  readonly userId: string;
  readonly score: number;
}

export interface Standings {
  /** Highest first, each with the version of the account that was scored. */
  readonly leaders: readonly (Scored & { readonly version: number })[];
  /** Every score above zero, highest first. */
  readonly scores: Float64Array;
}

export const MOST_LEADERS = 100;

/** Stats may be fractions, which do not add up exactly. */
const DECIMALS = 4;

/** Reads all of a server's holdings. An index on quantity would spare that, but slow every commit. */
export async function countStandings(game: Game, guildId: string, measure: Measure): Promise<Standings> {
  const scores: number[] = [];
  let leaders: Standings['leaders'] = [];
  for await (const holders of holdersOf(game, guildId, measure.weights)) {
    const scored = holders
      .map(({ userId, version, held }) => ({ userId, version, score: scoreOf(held, measure) }))
      .filter(({ score }) => score > 0);
    for (const { score } of scored) scores.push(score);
    // The sort is stable, so equal scores stay in order of id.
    leaders = [...leaders, ...scored].sort((a, b) => b.score - a.score).slice(0, MOST_LEADERS);
  }
  return { leaders, scores: Float64Array.from(scores).sort().reverse() };
}

/** `everHeld` has a zero for each thing that is no longer held. */
export function scoreOf(everHeld: readonly BundleEntry[], { weights, counts }: Measure): number {
  let score = 0;
  for (const [id, quantity] of everHeld) score += (weights.get(id) ?? 0) * (counts === 'units' ? quantity : 1);
  return Number(score.toFixed(DECIMALS));
}

/** From 1. Equal scores share a rank. */
export function rankAmong(highestFirst: ArrayLike<number>, score: number): number {
  let [low, high] = [0, highestFirst.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((highestFirst[middle] as number) > score) low = middle + 1;
    else high = middle;
  }
  return low + 1;
}
