import type { Thing } from '../../../catalog/model.ts';
import type { Decision } from '../../../engine/game/action.ts';
import type { Player } from '../../../engine/game/player.ts';
import { mostOwnable } from '../../../engine/game/receiving.ts';
import type { Typist } from '../../../engine/game/typed-amount.ts';
import { amountOf } from '../../../engine/game/typed-amount.ts';
import { defineOperation } from '../../../engine/ledger/operation.ts';
import { Bundle, type BundleJson } from '../../../kernel/bundle.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { defineRefusal } from '../../../kernel/refusal.ts';

export type Adjustment = { readonly amounts: BundleJson };

export const grantOperation = defineOperation<Adjustment>('grant', 'none');
export const takeOperation = defineOperation<Adjustment>('take', 'none');

export const cannotHold = defineRefusal<{ player: Player; thing: Thing; most: number }>('cannot-hold');
export const holdsTooFew = defineRefusal<{ player: Player; thing: Thing }>('holds-too-few');

/** Like a prize, a grant may pass the player's slots. Unlike one, it is never swapped for a fallback. */
export function requireHoldable(player: Player, gain: Bundle): void {
  for (const [id, amount] of gain) {
    const thing = player.catalog.get(id);
    const most = Math.min(mostOwnable(thing), LIMITS.holding);
    if (player.holdings.get(id) + amount > most) throw cannotHold({ player, thing, most });
  }
}

export function decideGrant(player: Player, thing: Thing, typedAmount: string, typist: Typist): Decision<Adjustment> {
  const gain = Bundle.of(thing.id, amountOf(thing, typedAmount, typist));
  requireHoldable(player, gain);
  return { gain, outcome: { amounts: gain.toJSON() } };
}

export function decideTake(player: Player, thing: Thing, typedAmount: string, typist: Typist): Decision<Adjustment> {
  const cost = Bundle.of(thing.id, amountOf(thing, typedAmount, typist));
  if (!player.holdings.covers(cost)) throw holdsTooFew({ player, thing });
  return { cost, overridesLocks: true, outcome: { amounts: cost.toJSON() } };
}
