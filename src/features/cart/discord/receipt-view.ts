import { balanceText, bundle } from '../../../discord/legacy/amounts.ts';
import { commitmentLine } from '../../../discord/legacy/commitment.ts';
import { pageOfLines, pager } from '../../../discord/legacy/paging.ts';
import { lines, plain } from '../../../discord/legacy/text.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS, openPurchaseRoute, operationRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { totalOf } from '../cart.ts';
import type { Receipt } from '../checkout-rules.ts';
import { lineText } from './line-view.ts';

export function receiptScreen(
  { number, outcome, at }: Operation<Receipt>,
  { player, playerName, page }: Viewing,
): Screen {
  const { catalog } = player;
  const shown = pageOfLines(
    outcome.lines.map((line) => lineText(catalog, line)),
    page,
    LIMITS.cartLines,
  );
  const hasBoxes = outcome.lines.some((line) => catalog.get(line.id).kind === 'box');
  return {
    embeds: [
      {
        title: `🧾 Receipt #${number}`,
        description: lines(
          `Thank you, ${plain(playerName)}!`,
          '',
          ...shown.entries,
          '',
          `Total: **${bundle(catalog, totalOf(outcome.lines), 'free')}**`,
          outcome.commitment && commitmentLine(player, outcome.commitment),
        ),
        footer: { text: `Balance now: ${balanceText(player)}` },
        timestamp: at.toISOString(),
        color: COLORS.success,
      },
    ],
    rows: [
      pager(shown, (to) => operationRoute.to({ number, page: to })),
      [
        hasBoxes && {
          target: openPurchaseRoute.to({ receipt: number }),
          label: 'Open all',
          emoji: '🎉',
          style: 'success',
        },
        LINKS.shop,
        LINKS.inventory,
      ],
    ],
  };
}
