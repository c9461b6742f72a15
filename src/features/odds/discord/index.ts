import type { Box } from '../../../catalog/model.ts';
import { isOnSale } from '../../../catalog/sale.ts';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { oddsRoute } from '../../../discord/widgets/links.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { findNamed, thingAt } from '../../../engine/game/lookup.ts';
import type { Player } from '../../../engine/game/player.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import { oddsPageRoute } from './routes.ts';
import { oddsScreen } from './views.ts';

/** A retired box matters only to those who have had one. */
function boxesKnownTo({ catalog, everHeld }: Player): Box[] {
  return catalog.every('box').filter((box) => !box.retired || everHeld.has(box.id));
}

const suggestBoxes: Suggest = async (typed, { game, actor }) => {
  const player = await game.player(actor);
  return suggestNamed(typed, boxesKnownTo(player), (box) => (isOnSale(box, player.now) ? '' : 'not on sale'));
};

async function showOdds({ game, actor }: Context, ref: string, page: number): Promise<Screen> {
  const player = await game.player(actor);
  const box = thingAt(player.catalog, ref);
  if (box.kind !== 'box') throw outdated();
  return oddsScreen(player, box, page);
}

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'odds',
      description: "See a box's exact odds, and your own pity",
      options: { box: textOption('Which box', suggestBoxes) },
      async run({ game, actor }, { box }) {
        const player = await game.player(actor);
        return oddsScreen(player, findNamed(box, boxesKnownTo(player), 'box'), 0);
      },
    }),
  ],
  handlers: [
    // A message of its own, so that a cart or a receipt is still there afterwards.
    handle(oddsRoute, async (context, { box }) => ({ ...(await showOdds(context, box, 0)), placement: 'new' })),
    handle(oddsPageRoute, (context, { box, page }) => showOdds(context, box, page)),
  ],
};
