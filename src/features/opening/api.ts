import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { openingOperation } from './outcome.ts';

export { type Opening, openingOperation } from './outcome.ts';
export { REVEAL_STYLES, type RevealStyle, revealStyleSetting } from './reveal-style.ts';

export const hooks: Hooks = {
  undoable: [undoable(openingOperation)],
};
