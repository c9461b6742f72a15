import type { ItemSet } from '../../catalog/model.ts';
import { setTagged } from '../../catalog/sets.ts';
import type { Player } from '../../engine/game/player.ts';
import type { Reaction } from '../../engine/game/reactions.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { hasClaimed } from './rules.ts';

/** The last operation that finished any sets. Its answer may be drawn again later, when the holdings no longer tell. */
const storedFinished = defineStored<{ operation: number; sets: readonly string[] } | null>('finishedSets', null);

/** A set is finished when the player comes to hold one of each of its items. */
export const noteFinished: Reaction = ({ operation, player, cost, gain }) => {
  const { catalog, holdings } = player;
  if (catalog.current.sets.length === 0) return undefined;
  const wasLacked = (id: string): boolean => holdings.get(id) + cost.get(id) === gain.get(id);
  const tags = gain.ids.filter(wasLacked).flatMap((id) => {
    const thing = catalog.get(id);
    return thing.kind === 'item' && !thing.retired ? thing.tags : [];
  });
  const sets = [...new Set(tags)].filter((tag) => {
    const set = setTagged(catalog, tag);
    return set?.itemIds.every((id) => holdings.get(id) > 0) && !hasClaimed(player, set);
  });
  return sets.length > 0 ? { state: storedFinished.write({ operation: operation.number, sets }) } : undefined;
};

export function setsFinishedBy({ state, catalog }: Player, operationNumber: number): ItemSet[] {
  const finished = storedFinished.read(state);
  return finished?.operation === operationNumber ? finished.sets.flatMap((tag) => setTagged(catalog, tag) ?? []) : [];
}
