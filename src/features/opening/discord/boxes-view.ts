import type { Screen } from '../../../discord/screens/screen.ts';
import { boxesRoute, LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { pageOf, pager } from '../../../discord/widgets/paging.ts';
import { emojiOf, holdingLine } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import { lines } from '../../../messages/text.ts';
import { heldBoxes } from '../api.ts';
import { say } from '../messages.ts';
import { openHeldRoute, openPickedRoute } from './routes.ts';

const PAGE_SIZE = 15;

/** The unopened boxes that the player holds. */
export function boxesScreen(player: Player, pageNumber: number): Screen {
  const { catalog, version } = player;
  const page = pageOf(heldBoxes(player), pageNumber, PAGE_SIZE);
  const hasBoxes = page.entries.length > 0;
  const list = lines(...page.entries.map(({ box, count }) => holdingLine(catalog, [box.id, count])));
  return {
    embeds: [
      {
        title: say.boxesTitle(),
        description: list || say.noBoxes(),
        color: COLORS.brand,
      },
    ],
    rows: [
      {
        target: openPickedRoute.to({ version }),
        placeholder: say.openOne(),
        choices: page.entries.map(({ box, count }) => ({
          value: box.id,
          label: box.name,
          description: say.held({ count }),
          emoji: emojiOf(box),
        })),
      },
      pager(page, (number) => boxesRoute.to({ page: number })),
      [
        hasBoxes && { target: openHeldRoute.to({ version }), label: say.openAll(), emoji: '🎉', style: 'success' },
        { ...LINKS.shop, style: hasBoxes ? 'secondary' : 'primary' },
        LINKS.inventory,
      ],
    ],
  };
}
