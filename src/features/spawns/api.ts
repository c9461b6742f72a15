import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { ERASED_USER } from '../../engine/game/personal-data.ts';
import { spawnOperation } from './rules.ts';
import { spawnClaims, spawns } from './tables.ts';

export { countMessage, recordSpawn, rereadSpawnTerms, type ShownSpawn, spawnNow } from './bringing.ts';
export { claimSpawn, type Entry } from './claiming.ts';
export { advanceSpawn, discardSpawn, noteBlocked, notePosted } from './course.ts';
export { proveSpawn } from './proof.ts';
export {
  blankSpawn,
  noSpawns,
  type Spawn,
  spawnFull,
  spawnOperation,
  spawnOver,
  spawnTask,
  type Win,
} from './rules.ts';

export const hooks: Hooks = {
  undoable: [undoable(spawnOperation)],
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
