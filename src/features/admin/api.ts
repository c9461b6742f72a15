import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { grantOperation, takeOperation } from './goods/rules.ts';
import { personalActions } from './record.ts';

export type { Audit } from '../../engine/ledger/audit.ts';
export type { Discrepancy } from '../../engine/ledger/replay.ts';
export { isAdmin, notAdmin, requireAdmin } from './access.ts';
export { checkAdminLog, logPostOf } from './admin-channel.ts';
export { type Adjustment, cannotHold, grantOperation, holdsTooFew, takeOperation } from './goods/rules.ts';
export { cancelOrders, grant, take } from './goods/service.ts';
export { neverPlayed, notAPerson, type User } from './players.ts';
export { type AdminAction, type Author, adminLogTask, recordAdminAction } from './record.ts';
export type { Flow } from './reports/activity.ts';
export { checkLedger, type LogPage, readLog } from './reports/audit.ts';
export { type Inspected, type Inspection, inspect } from './reports/inspect.ts';
export { readStats, type Stats } from './reports/stats.ts';
export {
  everyoneAsAdmin,
  notManager,
  type Rights,
  SETTINGS,
  type SettingName,
  type SettingsChange,
  setAndCleared,
} from './settings/rules.ts';
export { changeSettings, type SavedSettings } from './settings/service.ts';
export { unknownTimeZone, zonesLike } from './settings/zones.ts';
export { latestUndoable } from './undo/latest.ts';
export { referenceOf } from './undo/reference.ts';
export {
  alreadyUndone,
  goodsGone,
  levelMoved,
  notUndoable,
  type Reversal,
  undoOperation,
  unknownOperation,
} from './undo/rules.ts';
export { previewUndo, type UndoPreview, undo } from './undo/service.ts';

export const hooks: Hooks = {
  undoable: [undoable(grantOperation), undoable(takeOperation)],
  personalTables: [personalActions],
};
