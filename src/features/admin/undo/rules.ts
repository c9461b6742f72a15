import type { Thing } from '../../../catalog/model.ts';
import type { Decision } from '../../../engine/game/action.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Movement } from '../../../engine/ledger/movements.ts';
import { defineOperation, type Operation, UNDO_KIND } from '../../../engine/ledger/operation.ts';
import { Bundle, type BundleJson } from '../../../kernel/bundle.ts';
import { defineRefusal } from '../../../kernel/refusal.ts';
import { requireHoldable } from '../goods/rules.ts';

export type Reversal = { readonly undone: number; readonly taken: BundleJson; readonly returned: BundleJson };

export const undoOperation = defineOperation<Reversal>(UNDO_KIND, 'none');

export const unknownOperation = defineRefusal('unknown-operation');
export const notUndoable = defineRefusal<{ player: Player; operation: Operation }>('not-undoable');
export const alreadyUndone = defineRefusal<{ userId: string; undone: number }>('already-undone');
export const goodsGone = defineRefusal<{ player: Player; missing: Bundle }>('goods-gone');
export const levelMoved = defineRefusal<{ userId: string; upgrade: Thing }>('level-moved');

/** Moves holdings back, and nothing else: the stream, pity, games, limits and stock stay where they are. */
export function reverse(player: Player, operation: Operation, movements: readonly Movement[]): Decision<Reversal> {
  const { catalog, holdings, userId } = player;
  const spent = new Bundle(movements.map((each) => [each.asset, each.spent]));
  const gained = new Bundle(movements.map((each) => [each.asset, each.gained]));
  const [cost, gain] = [gained.beyond(spent), spent.beyond(gained)];
  if (cost.isEmpty && gain.isEmpty) throw notUndoable({ player, operation });
  if (!holdings.covers(cost)) throw goodsGone({ player, missing: cost.beyond(holdings) });
  for (const { asset, balance } of movements) {
    // Levels differ in price, so only the latest can be handed back.
    const upgrade = catalog.get(asset);
    if (upgrade.kind === 'upgrade' && holdings.get(asset) !== balance) throw levelMoved({ userId, upgrade });
  }
  requireHoldable(player, gain);
  const outcome = { undone: operation.number, taken: cost.toJSON(), returned: gain.toJSON() };
  return { cost, gain, overridesLocks: true, outcome };
}
