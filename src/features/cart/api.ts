import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { cartOf, goodsOf, storedCart, totalOf } from './cart.ts';
import { checkoutOperation } from './checkout-rules.ts';

export { buyNow } from './service.ts';
export { cartOf, checkoutOperation, goodsOf, totalOf };

export const hooks: Hooks = {
  undoable: [undoable(checkoutOperation)],
  keptState: (player) => storedCart.write({ revision: cartOf(player).revision + 1, lines: [] }),
  exportData: (player) => ({ cart: player.catalog.written(goodsOf(cartOf(player).lines)) }),
};
