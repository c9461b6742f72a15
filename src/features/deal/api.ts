import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { isOverEverywhere } from '../../kernel/calendar.ts';
import { exportDeals } from './export.ts';
import { dealEndOperation, storedPlayed } from './state.ts';
import { bestDeals } from './tables.ts';

export { finishedDeals } from './finished.ts';
export { type BestDeal, dealStanding, topDeals } from './ranking.ts';
export { dealEndOperation, dealStartOperation } from './state.ts';

export const hooks: Hooks = {
  undoable: [undoable(dealEndOperation)],
  personalTables: [{ table: bestDeals, users: [bestDeals.userId] }],
  keptState({ state, now }) {
    const played = storedPlayed.read(state);
    return played && !isOverEverywhere(played.day, now) ? storedPlayed.write(played) : {};
  },
  exportData: exportDeals,
};
