import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { saleOperation } from './rules.ts';

export { type ShownSale, sellShown } from './service.ts';
export { saleOperation };

export const hooks: Hooks = {
  undoable: [undoable(saleOperation)],
};
