export { spawnOperation, type Win } from './rules.ts';

import type { Hooks } from '../../engine/game/hooks.ts';
import { ERASED_USER } from '../../engine/game/personal-data.ts';
import { spawnClaims, spawns } from './tables.ts';

export const hooks: Hooks = {
  personalTables: [
    { table: spawnClaims, users: [spawnClaims.userId] },
    {
      table: spawns,
      users: [spawns.winnerId],
      unexported: [spawns.secret, spawns.tickets],
      erase: (tx, rows) => tx.update(spawns).set({ winnerId: ERASED_USER }).where(rows),
    },
  ],
};
