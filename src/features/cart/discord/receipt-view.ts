import type { Viewing } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { balanceText, costText } from '../../../discord/widgets/amounts.ts';
import { commitmentLine } from '../../../discord/widgets/commitment.ts';
import { LINKS, openPurchaseRoute, operationRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { pageOfLines, pager } from '../../../discord/widgets/paging.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { lines } from '../../../messages/text.ts';
import { type Receipt, totalOf } from '../api.ts';
import { say } from '../messages.ts';
import { lineText } from './line-view.ts';

export function receiptScreen(
  { number, outcome, at }: Operation<Receipt>,
  { player, playerName, locale, page, moneyThen }: Viewing,
): Screen {
  const { catalog } = player;
  const shown = pageOfLines(
    locale,
    outcome.lines.map((line) => lineText(catalog, line)),
    page,
    LIMITS.cartLines,
  );
  const hasBoxes = outcome.lines.some((line) => catalog.get(line.id).kind === 'box');
  return {
    embeds: [
      {
        title: say.receiptTitle({ number }),
        description: lines(
          say.thanks({ player: playerName }),
          '',
          ...shown.entries,
          '',
          say.total({ total: costText(catalog, totalOf(outcome.lines)) }),
          outcome.commitment && commitmentLine(player, outcome.commitment),
        ),
        footer: {
          text: (moneyThen ? say.balanceThen : say.balanceNow)({
            balance: balanceText({ catalog, holdings: moneyThen ?? player.holdings }),
          }),
        },
        timestamp: at.toISOString(),
        color: COLORS.success,
      },
    ],
    rows: [
      pager(shown, (to) => operationRoute.to({ number, page: to })),
      [
        hasBoxes && {
          target: openPurchaseRoute.to({ receipt: number }),
          label: say.openAll(),
          emoji: '🎉',
          style: 'success',
        },
        LINKS.shop,
        LINKS.inventory,
      ],
    ],
  };
}
