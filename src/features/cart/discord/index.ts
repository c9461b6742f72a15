import type { Feature } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { checkoutOperation, goodsOf, totalOf } from '../api.ts';
import { say } from '../messages.ts';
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
      inStats: say.inStats(),
      summary: ({ outcome }, { catalog }) =>
        say.summary({
          total: bundleText(catalog, totalOf(outcome.lines)),
          goods: bundleText(catalog, goodsOf(outcome.lines)),
        }),
      details: receiptScreen,
    }),
  ],
};
