import { type Command, topLevelOf } from '../../../discord/command.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { lines, plain } from '../../../discord/text.ts';
import { balanceLine, bundle } from '../../../discord/widgets/amounts.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';

export function helpScreen(player: Player, commands: readonly Command[]): Screen {
  const { catalog } = player;
  const { name, daily, deals } = catalog.current;
  return {
    embeds: [
      {
        title: `❔ Welcome to ${plain(name)}`,
        description: lines(
          balanceLine(player),
          '',
          '**1.** Pick a box in the shop and add it to your cart.',
          '**2.** Check out, then press **Open all**.',
          '**3.** Find what you won in your inventory.',
          !daily.isEmpty && `**4.** Come back each day for ${bundle(catalog, daily)}.`,
          '### Commands',
          ...topLevelOf(commands).map((command) => `\`/${command.name}\` ${command.description}`),
        ),
        footer: { text: 'It is all play money. The odds shown are the odds used, the same for everyone.' },
        color: COLORS.brand,
      },
    ],
    rows: [
      [{ ...LINKS.shop, style: 'primary' }, LINKS.cart, LINKS.boxes, LINKS.inventory, deals.length > 0 && LINKS.deal],
      [LINKS.balance, !daily.isEmpty && LINKS.daily, LINKS.history, LINKS.collection, LINKS.leaderboard],
      [LINKS.trades, LINKS.fairness, LINKS.limits, LINKS.privacy],
    ],
  };
}
