import type { JsonObject } from '../core/json.ts';
import { type Entropy, newSecret } from '../random/commitment.ts';
import type { Player } from './player.ts';
import { defineSlice } from './slice.ts';

/** Where a player stands in their committed stream. The secret must reach no message, log or export. */
export type Luck = { readonly secret: string; readonly seed: string; readonly counter: number };

const luckSlice = defineSlice<Luck | null>('luck', null);

export function freshLuck(entropy: Entropy): Luck {
  return { secret: newSecret(entropy), seed: entropy(8).toString('hex'), counter: 0 };
}

export function luckOf(player: Player): Luck {
  const luck = luckSlice.read(player.state);
  if (!luck) throw new Error('The player has not been enrolled');
  return luck;
}

export function withLuck(luck: Luck): JsonObject {
  return luckSlice.write(luck);
}
