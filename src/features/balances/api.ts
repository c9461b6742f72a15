import type { Catalog } from '../../catalog/catalog.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { importedBalances } from './tables.ts';

export { type BalancesPreview, previewBalances } from './preview.ts';
export {
  type BalanceChange,
  currencyGone,
  importGone,
  importOperation,
  importUnderWay,
  importUndoOperation,
  isUnderWay,
  PREVIEW_HOURS,
  UNDO_DAYS,
  unreadableBalances,
} from './rules.ts';
export { applyBalances, discardBalances, readImport, startImporting, undoBalances } from './stages.ts';
export { advanceImport } from './steps.ts';
export { balancesTask } from './store.ts';
export type { BalanceImport } from './tables.ts';

export const hooks: Hooks = {
  personalTables: [
    { table: importedBalances, users: [importedBalances.userId], unexported: [importedBalances.position] },
  ],
};

export async function shopOf(game: Game, guildId: string): Promise<Catalog> {
  return (await game.server(guildId)).catalog;
}
