import type { JsonObject } from '../../kernel/json.ts';
import { commitmentOf, type Entropy, newSecret } from '../../kernel/random/commitment.ts';
import type { Counters } from '../../rules/drops/pity.ts';
import type { Player } from './player.ts';
import { defineStored } from './stored.ts';

/** Where a player stands in their committed stream. Until it is revealed, the secret must reach no message, log or export. */
export type Luck = {
  readonly secret: string;
  readonly seed: string;
  /** Boxes opened under this secret. A new seed leaves it alone, so no roll can be had twice. */
  readonly counter: number;
  /** The number of the reveal that began this secret. Absent for a player's first. */
  readonly since?: number;
  /** Whether the player chose the seed after this secret was committed to. */
  readonly isSeedChosen?: boolean;
};

/** The pity and guarantee counters that are not 0. Every name holds a colon, so none is a key of `Object`. */
export type PityState = Readonly<Record<string, number>>;

/** Running totals of a player's draws, so that showing their luck reads no history. */
export type Fortune = {
  readonly draws: number;
  readonly rarities: readonly (readonly [rarity: string, seen: number, expected: number])[];
};

const storedLuck = defineStored<Luck | null>('luck', null);
export const storedPity = defineStored<PityState>('pity', {});
export const storedFortune = defineStored<Fortune>('fortune', { draws: 0, rarities: [] });

export function freshLuck(entropy: Entropy): Luck {
  return { secret: newSecret(entropy), seed: entropy(8).toString('hex'), counter: 0 };
}

export function luckOf(player: Player): Luck {
  const luck = storedLuck.read(player.state);
  if (!luck) throw new Error('The player has not been enrolled');
  return luck;
}

export function withLuck(luck: Luck): JsonObject {
  return storedLuck.write(luck);
}

export function commitmentFor(player: Player): string {
  return commitmentOf(luckOf(player).secret);
}

/** A copy, which draws may change. */
export function countersOf(player: Player): Counters {
  return new Map(Object.entries(storedPity.read(player.state)));
}

export function pityStateOf(counters: Counters): PityState {
  return Object.fromEntries([...counters].filter(([, count]) => count > 0));
}
