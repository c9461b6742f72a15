import type { Catalog } from '../../../catalog/catalog.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { inventoryRoute, LINKS } from '../../../discord/widgets/links.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import { COLORS, warning } from '../../../discord/widgets/notice.ts';
import { pageOf, pager } from '../../../discord/widgets/paging.ts';
import { holdingLine } from '../../../discord/widgets/things.ts';
import type { Bundle } from '../../../kernel/bundle.ts';
import { allOf, bold, clipped, lines, smallPrint, spaced, type Text } from '../../../messages/text.ts';
import { tradingSetting } from '../../trade/api.ts';
import { type Comparison, fingerprintOfSwap, type Spare, type Swap } from '../api.ts';
import { say } from '../messages.ts';

export const compareRoute = defineRoute('compare', { user: 'text', page: 'number' });
export const swapRoute = defineRoute('compare-trade', { user: 'text', fingerprint: 'text' }, { commits: true });

const SPARES_PER_PAGE = 10;
/** Two pages of lines and a whole swap fit in a message. */
const LONGEST = { line: 150, name: 60 };

export function comparisonScreen(comparison: Comparison, wantedPage: number, caution?: Text): Screen {
  const { player, otherId: user, theirs, yours } = comparison;
  const swap = tradingSetting.read(player.settings) === 'on' ? comparison.swap : undefined;
  const { catalog } = player;
  const page = pageOf(theirs.length > yours.length ? theirs : yours, wantedPage, SPARES_PER_PAGE);
  // The shorter list stays on its last page, so that there is always something to weigh the other against.
  const linesOf = (spares: readonly Spare[]): Text[] =>
    pageOf(spares, page.number, SPARES_PER_PAGE).entries.map((spare) => spareLine(catalog, spare));
  const lists = lines(
    warning(caution),
    say.theirs({ user: userText(user), count: theirs.length }),
    ...linesOf(theirs),
    '',
    say.yours({ user: userText(user), count: yours.length }),
    ...linesOf(yours),
  );
  return {
    embeds: [
      { description: lists, footer: { text: say.legend() }, color: COLORS.brand },
      ...(swap
        ? [{ description: lines(swapText(catalog, swap), smallPrint(say.standing())), color: COLORS.brand }]
        : []),
    ],
    rows: [
      pager(page, (to) => compareRoute.to({ user, page: to })),
      [
        swap !== undefined && {
          target: swapRoute.to({ user, fingerprint: fingerprintOfSwap(swap) }),
          label: say.trade(),
          emoji: LINKS.trades.emoji,
          style: 'success',
        },
        { ...LINKS.inventory, target: inventoryRoute.to({ page: 0, user, filter: '' }), label: say.theirInventory() },
        LINKS.wish,
      ],
    ],
  };
}

function spareLine(catalog: Catalog, { thing, count, isWished, isNew }: Spare): Text {
  return spaced(clipped(holdingLine(catalog, [thing.id, count]), LONGEST.line), isWished && '🌠', isNew && '🆕');
}

function swapText(catalog: Catalog, swap: Swap): Text {
  const namesOf = ({ ids }: Bundle): Text => allOf(ids.map((id) => bold(clipped(catalog.get(id).name, LONGEST.name))));
  const [offered, asked] = [namesOf(swap.offered), namesOf(swap.asked)];
  if (swap.offered.isEmpty) return say.request({ asked });
  return swap.asked.isEmpty ? say.gift({ offered }) : say.swap({ offered, asked });
}
