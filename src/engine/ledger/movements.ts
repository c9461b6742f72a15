import type { Bundle } from '../../kernel/bundle.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export interface Movement {
  readonly asset: string;
  readonly spent: number;
  readonly gained: number;
  readonly balance: number;
}

export function requireAffordable(held: Bundle, cost: Bundle): void {
  if (!held.covers(cost)) throw cannotAfford({ missing: cost.beyond(held) });
}

/** The cost is taken first, so a reward never pays for the action that gives it. */
export function movementsOf(held: Bundle, cost: Bundle, gain: Bundle): Movement[] {
  requireAffordable(held, cost);
  return [...new Set([...cost.ids, ...gain.ids])].map((asset) => {
    const [spent, gained] = [cost.get(asset), gain.get(asset)];
    const balance = held.get(asset) - spent + gained;
    if (balance > LIMITS.holding) throw holdingFull({ id: asset });
    return { asset, spent, gained, balance };
  });
}

export const cannotAfford = defineRefusal<{ missing: Bundle }>('cannot-afford');
export const holdingFull = defineRefusal<{ id: string }>('holding-full');
