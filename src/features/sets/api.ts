import { refOf } from '../../catalog/catalog.ts';
import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { undoable } from '../../engine/game/hooks.ts';
import type { Actor } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { noteFinished } from './finishing.ts';
import { decideSetClaim, type SetClaim, setOperation, storedClaimedSets } from './rules.ts';

export { setsFinishedBy } from './finishing.ts';
export {
  claimableSets,
  decideSetClaim,
  fingerprintOfSet,
  hasClaimed,
  isClaimable,
  isRewardOpen,
  lackedOf,
  type SetClaim,
  setChanged,
  setClaimed,
  setIncomplete,
  setOperation,
} from './rules.ts';

/** `set` is a set's ref, and `fingerprint` is of the terms that were shown. */
export function claimSet(
  game: Game,
  actor: Actor,
  shown: { set: string; fingerprint: string },
): Promise<Done<SetClaim>> {
  return game.act(actor, {
    kind: setOperation,
    intent: shown.set,
    decide(player) {
      const set = player.catalog.current.sets.find(({ id }) => refOf(id) === shown.set);
      if (!set) throw outdated();
      return decideSetClaim(player, set, shown.fingerprint);
    },
  });
}

export const hooks: Hooks = {
  reactions: [noteFinished],
  undoable: [undoable(setOperation)],
  keptState({ state }) {
    const claimed = storedClaimedSets.read(state);
    return claimed.length > 0 ? storedClaimedSets.write(claimed) : {};
  },
  exportData: ({ state }) => ({ claimedSets: storedClaimedSets.read(state) }),
};
