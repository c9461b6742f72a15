import { type Feature, showOperation } from '../../../discord/feature.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { cartOf, goodsOf, storedCart, totalOf } from '../cart.ts';
import { checkoutOperation } from '../checkout-rules.ts';
import { handlers } from './buttons.ts';
import { commands } from './commands.ts';
import { explanations } from './explanations.ts';
import { receiptScreen } from './receipt-view.ts';

export { buyNow } from '../service.ts';
export { cartOf, checkoutOperation, goodsOf, totalOf };

export const cart: Feature = {
  commands,
  handlers,
  explanations,
  operationViews: [
    showOperation(checkoutOperation, {
      emoji: '🧾',
      summary: ({ outcome: { lines } }, { catalog }) =>
        `Paid ${bundleText(catalog, totalOf(lines))} for ${bundleText(catalog, goodsOf(lines))}`,
      details: receiptScreen,
      isUndoable: () => true,
    }),
  ],
  keptState: (player) => storedCart.write({ revision: cartOf(player).revision + 1, lines: [] }),
  exportData: (player) => ({ cart: player.catalog.written(goodsOf(cartOf(player).lines)) }),
};
