import type { Thing } from '../../catalog/model.ts';
import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { locksOf } from '../../engine/game/locks.ts';
import { findThing, type Pointer } from '../../engine/game/lookup.ts';
import { timedPerksOf } from '../../engine/game/perks.ts';
import { activePetOf } from '../../engine/game/pets.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { decideLock, decidePet, type Locking, lockOperation, type PetChoice, petOperation } from './rules.ts';

export { filtered, filterKey, type Group, groupsAmong, heldThings } from './filter.ts';

export interface Inventory {
  readonly owner: Player;
  /** The one that was asked for. The owner may have none of it left. */
  readonly thing?: Thing;
}

/** By default the actor's own. Looking at another's does not enrol them: it is `undefined` until they play. */
export async function inventoryOf(
  game: Game,
  actor: Actor,
  { userId = actor.userId, thing }: { userId?: string; thing?: Pointer } = {},
): Promise<Inventory | undefined> {
  const owner = await (userId === actor.userId ? game.player(actor) : game.findPlayer({ ...actor, userId }));
  return owner && { owner, thing: thing && findThing(owner.catalog, thing, 'item') };
}

export function setLock(
  game: Game,
  actor: Actor,
  { item, locked }: { item: Pointer; locked: boolean },
): Promise<Done<Locking>> {
  return game.act(actor, {
    kind: lockOperation,
    decide: (player) => decideLock(player, findThing(player.catalog, item, 'item'), locked),
  });
}

export function choosePet(game: Game, actor: Actor, { pet }: { pet: Pointer }): Promise<Done<PetChoice>> {
  return game.act(actor, {
    kind: petOperation,
    decide: (player) => decidePet(player, findThing(player.catalog, pet, 'item')),
  });
}

export const hooks: Hooks = {
  exportData: (player) => ({
    locked: [...locksOf(player)],
    activePet: activePetOf(player)?.id ?? null,
    timedPerks: timedPerksOf(player).map(({ item, until }) => ({ item: item.id, until: until.toISOString() })),
  }),
};
