import { withAsides } from '../../../discord/asides.ts';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { sellRoute } from '../../../discord/widgets/links.ts';
import { heldNote, suggestThings } from '../../../discord/widgets/suggestions.ts';
import type { Done } from '../../../engine/game/action.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { joined } from '../../../messages/text.ts';
import { playerOf } from '../../player/api.ts';
import { previewSale, type Sale, saleOperation, sell, sellPreviewed, unlockedSellable } from '../api.ts';
import { say } from '../messages.ts';
import { explanations } from './explanations.ts';
import { confirmRoute, menuScreen, pickRarityRoute, previewRoute, previewScreen, saleScreen } from './views.ts';

export { SHOWN_SALE, sellButtons, soldNote } from './item-view.ts';

const suggestItems: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  return suggestThings(player.catalog, typed, unlockedSellable(player), (item) =>
    joined([say.unitPrice({ price: bundleText(player.catalog, item.sell ?? []) }), heldNote(player, item)], ' · '),
  );
};

async function showMenu({ game, actor }: Context): Promise<Screen> {
  return menuScreen(await playerOf(game, actor));
}

async function showPreview({ game, actor, locale }: Context, batch: string, page: number): Promise<Screen> {
  return previewScreen(await previewSale(game, actor, { batch }), locale, page);
}

function showSale({ operation, player }: Done<Sale>, { playerName, locale, overview }: Context): Screen {
  const sale = saleScreen(operation, { player, playerName, locale, page: 0 });
  return withAsides(sale, overview.asides, { operation, player });
}

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'sell',
      description: say.sellCommand(),
      help: { topic: 'things', isOfUse: ({ catalog }) => catalog.current.items.some(({ sell }) => sell !== undefined) },
      options: {
        item: optional(textOption(say.itemOption(), suggestItems)),
        quantity: optional(integerOption(say.quantityOption(), 1, LIMITS.holding)),
      },
      async run(context, { item, quantity = 1 }) {
        if (item === undefined) return showMenu(context);
        return showSale(await sell(context.game, context.actor, { item: { typed: item }, quantity }), context);
      },
    }),
  ],
  handlers: [
    handle(sellRoute, showMenu),
    handle(previewRoute, (context, { batch, page }) => showPreview(context, batch, page)),
    handle(pickRarityRoute, (context, _args, { picked }) => showPreview(context, picked, 0)),
    handle(confirmRoute, async (context, args) =>
      showSale(await sellPreviewed(context.game, context.actor, args), context),
    ),
  ],
  explanations,
  operationViews: [
    showOperation(saleOperation, {
      emoji: '💰',
      inStats: say.inStats(),
      summary: ({ outcome }, { catalog }) =>
        say.summary({ pays: bundleText(catalog, outcome.received), goods: bundleText(catalog, outcome.sold) }),
      details: saleScreen,
    }),
  ],
};
