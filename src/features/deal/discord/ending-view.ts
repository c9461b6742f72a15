import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { bundleText, quantityText } from '../../../discord/widgets/amounts.ts';
import { dealRoute, LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { bold, code, figure, lines, marked, spaced, type Text } from '../../../messages/text.ts';
import { type DealEnd, positionOf } from '../api.ts';
import { say } from '../messages.ts';
import { bankerSays } from './banker.ts';
import { caseRange, DEAL_COLORS, heading, type Money, moneyAt, offerHistory, struckOut, twoColumns } from './parts.ts';

function tookDeal({ moves }: DealEnd): boolean {
  return moves.at(-1) === 'deal';
}

export function endingText(catalog: Catalog, end: DealEnd): Text {
  const prize = quantityText(catalog, end.table.currency, end.payout);
  return (tookDeal(end) ? say.dealSummary : say.noDealSummary)({ prize, table: end.table.name });
}

/** `margin` is the prize less what the other answer to the final offer stood for. */
function verdict(dealt: boolean, margin: number, money: Money): Text {
  const gap = money(Math.abs(margin));
  if (margin === 0) return say.deadEven();
  if (dealt) return margin > 0 ? say.goodDeal({ gap }) : say.badDeal({ gap });
  return margin > 0 ? say.goodCall({ gap }) : say.badCall({ gap });
}

export function endingScreen(catalog: Catalog, playerName: string, end: DealEnd): Screen {
  const { game, table, board, offers, payout, fee, secret, commitment } = end;
  const position = positionOf(end);
  const money = moneyAt(catalog, table);
  const dealt = tookDeal(end);
  const own = position.own as number;
  const inOwn = board[own - 1] as number;
  const margin = payout - (dealt ? inOwn : (offers.at(-1) as number));
  const cases = board.map((amount, index) => {
    const label = code(figure(index + 1, { minimumIntegerDigits: 2 }));
    if (position.opened.some(({ number }) => number === index + 1)) return spaced(label, struckOut(money(amount)));
    return spaced(label, index + 1 === own ? marked('__', bold(money(amount)), '__') : money(amount));
  });
  const half = Math.ceil(cases.length / 2);
  return {
    embeds: [
      {
        ...heading(catalog, table, playerName),
        title: dealt ? say.dealTitle() : say.noDealTitle(),
        description: lines(
          marked('## ', say.youWin({ prize: money(payout) })),
          say.ownCaseHeld({ own, amount: money(inOwn) }),
          verdict(dealt, margin, money),
          fee.length > 0 && say.feeWas({ fee: bundleText(catalog, fee) }),
          bankerSays(margin === 0 ? 'even' : margin > 0 ? 'beaten' : 'smug', game),
        ),
        fields: [
          ...twoColumns(cases, caseRange(1, half), caseRange(half + 1, cases.length)),
          ...offerHistory(position, money),
        ],
        footer: { text: lines(say.secret({ secret }), say.commitment({ commitment })) },
        color: margin < 0 ? DEAL_COLORS.lost : COLORS.success,
      },
    ],
    rows: [
      [
        { target: dealRoute.to({ table: refOf(table.id) }), label: say.playAgain(), emoji: '💼', style: 'primary' },
        LINKS.balance,
        LINKS.shop,
      ],
    ],
  };
}
