import { LIMITS } from '../../core/limits.ts';
import type { Telling } from '../../discord/feature.ts';
import type { Screen } from '../../discord/screen.ts';
import { lines, plain } from '../../discord/text.ts';
import type { Operation } from '../../ledger/operation.ts';
import { balanceText, bundle } from '../../ui/amounts.ts';
import { commitmentLine } from '../../ui/commitment.ts';
import { LINKS, openPurchaseRoute, operationRoute } from '../../ui/links.ts';
import { COLORS } from '../../ui/notice.ts';
import { pageOfLines, pager } from '../../ui/paging.ts';
import { totalOf } from './cart.ts';
import type { Receipt } from './checkout-rules.ts';
import { lineText } from './line-view.ts';

export function receiptScreen(
  { number, outcome, at }: Operation<Receipt>,
  { player, playerName, page }: Telling,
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
