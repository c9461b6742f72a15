import { defineCommand } from '../../discord/command.ts';
import type { Context } from '../../discord/context.ts';
import { type Feature, handle } from '../../discord/feature.ts';
import type { Screen } from '../../discord/screens/screen.ts';
import { balanceLine, bundleText } from '../../discord/widgets/amounts.ts';
import { helpRoute, LINKS } from '../../discord/widgets/links.ts';
import { COLORS } from '../../discord/widgets/notice.ts';
import { code, lines, spaced } from '../../messages/text.ts';
import { tourFor } from './api.ts';
import { say } from './messages.ts';

async function showHelp({ game, actor, overview }: Context): Promise<Screen> {
  const { player, hasDaily, hasDeals } = await tourFor(game, actor);
  const { catalog } = player;
  return {
    embeds: [
      {
        title: say.title({ shop: catalog.current.name }),
        description: lines(
          balanceLine(player),
          '',
          say.stepPick(),
          say.stepOpen(),
          say.stepFind(),
          hasDaily && say.stepReturn({ reward: bundleText(catalog, catalog.current.daily) }),
          say.commands(),
          ...overview.topCommands.map(({ name, description }) => spaced(code(`/${name}`), description)),
        ),
        footer: { text: say.footer() },
        color: COLORS.brand,
      },
    ],
    rows: [
      [{ ...LINKS.shop, style: 'primary' }, LINKS.cart, LINKS.boxes, LINKS.inventory, hasDeals && LINKS.deal],
      [LINKS.balance, hasDaily && LINKS.daily, LINKS.history, LINKS.collection, LINKS.leaderboard],
      [LINKS.trades, LINKS.fairness, LINKS.limits, LINKS.privacy],
    ],
  };
}

export const feature: Feature = {
  commands: [defineCommand({ name: 'help', description: say.command(), run: showHelp })],
  handlers: [handle(helpRoute, showHelp)],
};
