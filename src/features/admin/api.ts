import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { grantOperation, takeOperation } from './goods/rules.ts';
import { personalActions } from './record.ts';

export { type Author, adminLogTask, checkAdminLog, logPostOf, recordAdminAction } from './record.ts';

export const hooks: Hooks = {
  undoable: [undoable(grantOperation), undoable(takeOperation)],
  personalTables: [personalActions],
};
