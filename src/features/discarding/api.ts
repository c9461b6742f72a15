import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { discardOperation } from './rules.ts';

export const hooks: Hooks = {
  undoable: [undoable(discardOperation)],
};
