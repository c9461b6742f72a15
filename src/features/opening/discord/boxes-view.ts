import { pageOf, pager } from '../../../discord/legacy/paging.ts';
import { grouped } from '../../../discord/legacy/text.ts';
import { emojiOf, holdingLine } from '../../../discord/legacy/things.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { boxesRoute, LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import { heldBoxes } from '../rules.ts';
import { openHeldRoute, openPickedRoute } from './routes.ts';

const PAGE_SIZE = 15;

/** The unopened boxes that the player holds. */
export function boxesScreen(player: Player, pageNumber: number): Screen {
  const { catalog, version } = player;
  const page = pageOf(heldBoxes(player), pageNumber, PAGE_SIZE);
  const hasBoxes = page.entries.length > 0;
  const list = page.entries.map(({ box, count }) => holdingLine(catalog, [box.id, count])).join('\n');
  return {
    embeds: [
      {
        title: '📦 Your boxes',
        description: list || 'You have no boxes to open. Get some in /shop.',
        color: COLORS.brand,
      },
    ],
    rows: [
      {
        target: openPickedRoute.to({ version }),
        placeholder: 'Open one…',
        choices: page.entries.map(({ box, count }) => ({
          value: box.id,
          label: box.name,
          description: `You have ${grouped(count)}`,
          emoji: emojiOf(box),
        })),
      },
      pager(page, (number) => boxesRoute.to({ page: number })),
      [
        hasBoxes && { target: openHeldRoute.to({ version }), label: 'Open all', emoji: '🎉', style: 'success' },
        { ...LINKS.shop, style: hasBoxes ? 'secondary' : 'primary' },
        LINKS.inventory,
      ],
    ],
  };
}
