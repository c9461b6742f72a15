import type { Thing } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { Bundle, type BundleJson } from '../../kernel/bundle.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export type Discard = { readonly discarded: BundleJson };

export const discardOperation = defineOperation<Discard>('discard', 'none');

/** The player no longer holds the number that they agreed to lose. */
export const stackChanged = defineRefusal<{ thing: Thing }>('stack-changed');

/** An item that has a resale price leaves by being sold, so that nobody throws money away. */
export function canDiscard(player: Player, thing: Thing): boolean {
  return thing.kind === 'item' && !thing.sell && player.holdings.get(thing.id) > 0;
}

/** The whole stack goes, since nothing less frees its slot. */
export function decideDiscard(player: Player, thing: Thing, shown: number): Decision<Discard> {
  if (!canDiscard(player, thing)) throw outdated();
  if (player.holdings.get(thing.id) !== shown) throw stackChanged({ thing });
  const cost = Bundle.of(thing.id, shown);
  return { cost, outcome: { discarded: cost.toJSON() } };
}
