import type { Feature } from '../../../discord/feature.ts';
import { bundleText } from '../../../discord/legacy/amounts.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { goodsOf, totalOf } from '../cart.ts';
import { checkoutOperation } from '../checkout-rules.ts';
import { handlers } from './buttons.ts';
import { commands } from './commands.ts';
import { explanations } from './explanations.ts';
import { receiptScreen } from './receipt-view.ts';

export const feature: Feature = {
  commands,
  handlers,
  explanations,
  operationViews: [
    showOperation(checkoutOperation, {
      emoji: '🧾',
      summary: ({ outcome: { lines } }, { catalog }) =>
        `Paid ${bundleText(catalog, totalOf(lines))} for ${bundleText(catalog, goodsOf(lines))}`,
      details: receiptScreen,
    }),
  ],
};
