import type { Pet } from '../../catalog/model.ts';
import type { JsonObject } from '../../kernel/json.ts';
import type { Player } from './player.ts';
import { defineStored } from './stored.ts';

const storedActivePet = defineStored<string | null>('activePet', null);

/** The chosen pet. Whoever owns any pet has an active one, so a first pet needs no choosing. */
export function activePetOf({ catalog, holdings, state }: Player): Pet | undefined {
  const owned = catalog.every('pet').filter(({ id }) => holdings.get(id) > 0);
  return owned.find(({ id }) => id === storedActivePet.read(state)) ?? owned[0];
}

export function withActivePet(pet: Pet): JsonObject {
  return storedActivePet.write(pet.id);
}

/** Stores a pet that is active without having been chosen, so that a newcomer does not take its place. */
export function keepingActivePet(player: Player): JsonObject {
  const pet = activePetOf(player);
  return pet && pet.id !== storedActivePet.read(player.state) ? withActivePet(pet) : {};
}
