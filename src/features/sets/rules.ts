import type { ItemSet } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Player } from '../../engine/game/player.ts';
import { fingerprintOf } from '../../engine/game/prices.ts';
import type { Fallback } from '../../engine/game/receiving.ts';
import { receive } from '../../engine/game/receiving.ts';
import { requireSlots } from '../../engine/game/slots.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export type SetClaim = {
  readonly set: string;
  /** As it was then, since a set may leave the catalog. */
  readonly name: string;
  /** All that was received. */
  readonly reward: BundleJson;
  /** How many items it took, one of each. */
  readonly taken: number;
  readonly fallbacks: readonly Fallback[];
};

/** A purchase, because a set that is handed in for boxes pays for them. */
export const setOperation = defineOperation<SetClaim>('set', 'purchase');

/** The ids of the sets whose reward the player has had. */
export const storedClaimedSets = defineStored<string[]>('claimedSets', []);

export const setClaimed = defineRefusal<{ set: ItemSet }>('set-claimed');
export const setIncomplete = defineRefusal<{ set: ItemSet; player: Player }>('set-incomplete');
/** The reward, or what it takes, is no longer what the pressed button stood beside. */
export const setChanged = defineRefusal<{ set: ItemSet }>('set-changed');

export function hasClaimed({ state }: Player, { id }: ItemSet): boolean {
  return storedClaimedSets.read(state).includes(id);
}

export function isRewardOpen(player: Player, set: ItemSet): boolean {
  return !set.reward.isEmpty && !hasClaimed(player, set);
}

/** The ids of the set's items of which the player holds none now, whatever they once held. */
export function lackedOf({ holdings }: Player, { itemIds }: ItemSet): string[] {
  return itemIds.filter((id) => holdings.get(id) === 0);
}

export function isClaimable(player: Player, set: ItemSet): boolean {
  return set.itemIds.every((id) => player.holdings.get(id) > 0) && isRewardOpen(player, set);
}

export function claimableSets(player: Player): ItemSet[] {
  return player.catalog.current.sets.filter((set) => isClaimable(player, set));
}

function costOf({ consume, itemIds }: ItemSet): Bundle {
  return consume ? new Bundle(itemIds.map((id) => [id, 1])) : Bundle.EMPTY;
}

export const fingerprintOfSet: (set: ItemSet) => string = cachedFor((set) => fingerprintOf(set.reward, costOf(set)));

export function decideSetClaim(player: Player, set: ItemSet, fingerprint?: string): Decision<SetClaim> {
  if (hasClaimed(player, set)) throw setClaimed({ set });
  if (set.reward.isEmpty || (fingerprint !== undefined && fingerprint !== fingerprintOfSet(set)))
    throw setChanged({ set });
  if (!isClaimable(player, set)) throw setIncomplete({ set, player });
  const cost = costOf(set);
  const { gain, fallbacks } = receive(player, set.reward, cost);
  requireSlots(player, gain, cost);
  return {
    cost,
    gain,
    state: storedClaimedSets.write([...storedClaimedSets.read(player.state), set.id]),
    outcome: { set: set.id, name: set.name, reward: gain.toJSON(), taken: cost.total, fallbacks },
  };
}
