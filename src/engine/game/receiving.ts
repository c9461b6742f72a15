import type { Thing } from '../../catalog/model.ts';
import { Bundle, type BundleEntry, type BundleJson } from '../../kernel/bundle.ts';
import { LIMITS } from '../../kernel/limits.ts';
import type { Player } from './player.ts';

/** `count` of a pet already owned, or of an upgrade at its top level, and all that was given in their place. */
export type Fallback = { readonly id: string; readonly count: number; readonly gave: BundleJson };

export interface Received {
  /** What to commit as the decision's gain. */
  readonly gain: Bundle;
  readonly fallbacks: readonly Fallback[];
}

/** One of a pet, an upgrade's top level, and no bound on anything else. */
export function mostOwnable(thing: Thing): number {
  if (thing.kind === 'upgrade') return thing.levels.length;
  return thing.kind === 'pet' ? 1 : Number.POSITIVE_INFINITY;
}

/** Turns what is bought, won or given into what the player really gets, once `cost` has been taken. */
export function receive(
  { catalog, holdings }: Pick<Player, 'catalog' | 'holdings'>,
  offered: Bundle,
  cost: Bundle = Bundle.EMPTY,
): Received {
  const isUnbounded = (id: string): boolean => mostOwnable(catalog.get(id)) === Number.POSITIVE_INFINITY;
  if (offered.ids.every(isUnbounded)) return { gain: offered, fallbacks: [] };
  const fallbacks: Fallback[] = [];
  let gain = Bundle.EMPTY;
  let pending = offered;
  for (let round = 0; !pending.isEmpty; round++) {
    const kept = pending.map((amount, id) => {
      const held = Math.max(0, holdings.get(id) - cost.get(id)) + gain.get(id);
      return Math.max(0, Math.min(amount, mostOwnable(catalog.get(id)) - held));
    });
    const surplus: BundleEntry[] = round < LIMITS.fallbacksInARow ? [...pending.beyond(kept)] : [];
    const replaced = surplus.map(([id, count]) => ({
      id,
      count,
      gave: fallbackOf(catalog.get(id)).times(count).toJSON(),
    }));
    fallbacks.push(...replaced);
    gain = gain.plus(kept);
    pending = Bundle.sum(replaced.map(({ gave }) => gave));
  }
  return { gain, fallbacks };
}

function fallbackOf(thing: Thing): Bundle {
  return 'fallback' in thing ? thing.fallback.filter((id) => id !== thing.id) : Bundle.EMPTY;
}
