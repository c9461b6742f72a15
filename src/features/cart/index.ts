import { type Feature, tell } from '../../discord/feature.ts';
import { bundleText } from '../../ui/amounts.ts';
import { handlers } from './buttons.ts';
import { cartOf, totalOf } from './cart.ts';
import { commands } from './commands.ts';
import { explanations } from './explanations.ts';
import { checkoutOperation, goodsOf } from './rules.ts';
import { receiptScreen } from './views.ts';

export { cartOf, checkoutOperation, goodsOf };

export const cart: Feature = {
  commands,
  handlers,
  explanations,
  stories: [
    tell(checkoutOperation, {
      emoji: '🧾',
      summary: ({ outcome: { lines } }, { catalog }) =>
        `Paid ${bundleText(catalog, totalOf(lines))} for ${bundleText(catalog, goodsOf(lines))}`,
      details: receiptScreen,
    }),
  ],
  exportData: (player) => ({ cart: player.catalog.written(goodsOf(cartOf(player).lines)) }),
};
