import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { bundleText } from '../../../discord/legacy/amounts.ts';
import { grouped } from '../../../discord/legacy/text.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { sellRoute } from '../../../discord/widgets/links.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import type { Done } from '../../../engine/game/action.ts';
import { locksOf } from '../../../engine/game/locks.ts';
import { findNamed } from '../../../engine/game/lookup.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { ENGLISH } from '../../../messages/locale.ts';
import { type Sale, saleOperation, sellableItems, sellItem } from '../rules.ts';
import { sellPreviewed } from '../service.ts';
import { explanations } from './explanations.ts';
import { confirmRoute, pickRarityRoute, previewRoute } from './routes.ts';
import { menuScreen, previewScreen, saleScreen } from './views.ts';

export { SHOWN_SALE, sellButtons, soldNote } from './item-view.ts';

const suggestItems: Suggest = async (typed, { game, actor }) => {
  const player = await game.player(actor);
  const unlocked = sellableItems(player).filter(({ id }) => !locksOf(player).has(id));
  return suggestNamed(
    typed,
    unlocked,
    ({ id, sell = [] }) => `${bundleText(player.catalog, sell)} each · you have ${grouped(player.holdings.get(id))}`,
  );
};

async function showMenu({ game, actor }: Context): Promise<Screen> {
  return menuScreen(await game.player(actor));
}

function showSale({ operation, player }: Done<Sale>, { playerName }: Context): Screen {
  return saleScreen(operation, { player, playerName, locale: ENGLISH, page: 0 });
}

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'sell',
      description: 'Sell an item, your duplicates or a whole rarity',
      options: {
        item: optional(textOption('What to sell at once (default: choose from a menu)', suggestItems)),
        quantity: optional(integerOption('How many (default 1)', 1, LIMITS.holding)),
      },
      async run(context, { item, quantity = 1 }) {
        if (item === undefined) return showMenu(context);
        const done = await context.game.act(context.actor, {
          kind: saleOperation,
          decide: (player) => sellItem(player, findNamed(item, player.catalog.things, 'item'), quantity),
        });
        return showSale(done, context);
      },
    }),
  ],
  handlers: [
    handle(sellRoute, showMenu),
    handle(previewRoute, async ({ game, actor }, { batch, page }) =>
      previewScreen(await game.player(actor), batch, page),
    ),
    handle(pickRarityRoute, async ({ game, actor }, _args, { picked }) =>
      previewScreen(await game.player(actor), picked, 0),
    ),
    handle(confirmRoute, async (context, args) =>
      showSale(await sellPreviewed(context.game, context.actor, args), context),
    ),
  ],
  explanations,
  operationViews: [
    showOperation(saleOperation, {
      emoji: '💰',
      summary: ({ outcome }, { catalog }) =>
        `Got ${bundleText(catalog, outcome.received)} for selling ${bundleText(catalog, outcome.sold)}`,
      details: saleScreen,
    }),
  ],
};
