import type { Hooks } from '../../engine/game/hooks.ts';
import { locksOf } from '../../engine/game/locks.ts';
import { timedPerksOf } from '../../engine/game/perks.ts';
import { activePetOf } from '../../engine/game/pets.ts';

export const hooks: Hooks = {
  exportData: (player) => ({
    locked: [...locksOf(player)],
    activePet: activePetOf(player)?.id ?? null,
    timedPerks: timedPerksOf(player).map(({ item, until }) => ({ item: item.id, until: until.toISOString() })),
  }),
};
