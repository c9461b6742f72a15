import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import { bundle, quantityText } from '../../../discord/legacy/amounts.ts';
import { lines } from '../../../discord/legacy/text.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { dealRoute, LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { bankerSays } from '../banker.ts';
import { positionOf } from '../play-rules.ts';
import type { DealEnd } from '../state.ts';
import { heading, type Money, moneyAt, offerHistory, STAGE_COLORS, twoColumns } from './stage.ts';

function tookDeal({ moves }: DealEnd): boolean {
  return moves.at(-1) === 'deal';
}

export function endingText(catalog: Catalog, end: DealEnd): string {
  const prize = quantityText(catalog, end.table.currency, end.payout);
  return `${tookDeal(end) ? 'Deal' : 'No Deal'}: won ${prize} at ${end.table.name}`;
}

/** `margin` is the prize less what the other answer to the final offer stood for. */
function verdict(dealt: boolean, margin: number, money: Money): string {
  const gap = money(Math.abs(margin));
  if (margin === 0) return '**Dead even:** the offer and your case were worth the same.';
  if (dealt && margin > 0) return `**A good deal!** You got ${gap} more than your case held.`;
  if (dealt) return `**A bad deal.** Your case held ${gap} more than you took.`;
  if (margin > 0) return `**A good call!** You beat the last offer by ${gap}.`;
  return `**A bad call.** The last offer was ${gap} more.`;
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
    const label = `\`${String(index + 1).padStart(2, '0')}\``;
    if (position.opened.some(({ number }) => number === index + 1)) return `${label} ~~${money(amount)}~~`;
    return `${label} **${money(amount)}**${index + 1 === own ? ' 💼' : ''}`;
  });
  const half = Math.ceil(cases.length / 2);
  return {
    embeds: [
      {
        ...heading(catalog, table, playerName),
        title: dealt ? '🤝 Deal!' : '✋ No Deal!',
        description: lines(
          `## You win ${money(payout)}`,
          `Your case, number ${own}, held **${money(inOwn)}**.`,
          verdict(dealt, margin, money),
          fee.length > 0 && `The fee was ${bundle(catalog, fee)}.`,
          bankerSays(margin === 0 ? 'even' : margin > 0 ? 'beaten' : 'smug', game),
        ),
        fields: [
          ...twoColumns(
            cases,
            `Cases 1–${half}`,
            half + 1 === cases.length ? `Case ${half + 1}` : `Cases ${half + 1}–${cases.length}`,
          ),
          ...offerHistory(position, money),
        ],
        footer: { text: lines(`Secret: ${secret}`, `Commitment: ${commitment}`) },
        color: margin < 0 ? STAGE_COLORS.lost : COLORS.success,
      },
    ],
    rows: [
      [
        { target: dealRoute.to({ table: refOf(table.id) }), label: 'Play again', emoji: '💼', style: 'primary' },
        LINKS.balance,
        LINKS.shop,
      ],
    ],
  };
}
