import type { Thing } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import { withLock } from '../../engine/game/locks.ts';
import { withActivePet } from '../../engine/game/pets.ts';
import type { Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';

export type Locking = { readonly item: string; readonly locked: boolean };
export type PetChoice = { readonly pet: string };

export const lockOperation = defineOperation<Locking>('lock', 'none');
export const petOperation = defineOperation<PetChoice>('pet', 'none');

export function decideLock(player: Player, thing: Thing, locked: boolean): Decision<Locking> {
  if (thing.kind !== 'item' || (locked && player.holdings.get(thing.id) === 0)) throw outdated();
  return { state: withLock(player, thing.id, locked), outcome: { item: thing.id, locked } };
}

export function decidePet(player: Player, thing: Thing): Decision<PetChoice> {
  if (thing.kind !== 'pet' || player.holdings.get(thing.id) === 0) throw outdated();
  return { state: withActivePet(thing), outcome: { pet: thing.id } };
}
