import { isOnSale } from '../../../catalog/sale.ts';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { oddsRoute } from '../../../discord/widgets/links.ts';
import { suggestThings } from '../../../discord/widgets/suggestions.ts';
import type { Pointer } from '../../../engine/game/lookup.ts';
import { playerOf } from '../../player/api.ts';
import { boxesKnownTo, oddsOf } from '../api.ts';
import { say } from '../messages.ts';
import { oddsPageRoute, oddsScreen } from './views.ts';

const suggestBoxes: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  return suggestThings(player.catalog, typed, boxesKnownTo(player), (box) =>
    isOnSale(box, player.now) ? '' : say.notOnSale(),
  );
};

async function showOdds({ game, actor, locale }: Context, box: Pointer, page: number): Promise<Screen> {
  const { player, odds } = await oddsOf(game, actor, box);
  return oddsScreen(locale, player, odds, page);
}

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'odds',
      description: say.command(),
      help: { topic: 'fair', isOfUse: ({ catalog }) => catalog.current.boxes.length > 0 },
      options: { box: textOption(say.boxOption(), suggestBoxes) },
      run: (context, { box }) => showOdds(context, { typed: box }, 0),
    }),
  ],
  handlers: [
    // A message of its own, so that a cart or a receipt is still there afterwards.
    handle(oddsRoute, async (context, { box }) => ({
      ...(await showOdds(context, { ref: box }, 0)),
      placement: 'new',
    })),
    handle(oddsPageRoute, (context, { box, page }) => showOdds(context, { ref: box }, page)),
  ],
};
