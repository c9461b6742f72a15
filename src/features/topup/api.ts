import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { topUpOperation } from './rules.ts';

export const hooks: Hooks = {
  undoable: [undoable(topUpOperation)],
};
