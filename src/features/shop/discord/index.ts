import { defineCommand } from '../../../discord/command.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { bundle } from '../../../discord/legacy/amounts.ts';
import { optional, type Suggest, textOption } from '../../../discord/options.ts';
import { productRoute, shopRoute } from '../../../discord/widgets/links.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { findNamed } from '../../../engine/game/lookup.ts';
import { buyNow, goodsOf, totalOf } from '../../cart/api.ts';
import { sellShown } from '../../selling/api.ts';
import { soldNote } from '../../selling/discord/index.ts';
import { openTabs, TABS } from '../tabs.ts';
import { showProduct, showTab } from './browsing.ts';
import { explanations } from './explanations.ts';
import { buyNowRoute, pickProductRoute, sellHereRoute } from './routes.ts';

export { gamblingSelect } from './parts-view.ts';
export { showProduct };

const suggestTabs: Suggest = async (typed, { game, actor }) => suggestNamed(typed, openTabs(await game.player(actor)));

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'shop',
      description: 'Browse what is for sale',
      options: { tab: optional(textOption('Which part of the shop', suggestTabs)) },
      async run(context, { tab }) {
        const named = tab === undefined ? undefined : findNamed(tab, TABS, 'tab');
        return showTab(context, await context.game.player(context.actor), named);
      },
    }),
  ],
  handlers: [
    handle(shopRoute, async (context, { tab, page }) => {
      const named = TABS.find(({ id }) => id === tab);
      return showTab(context, await context.game.player(context.actor), named, page);
    }),
    handle(productRoute, async (context, { thing }) =>
      showProduct(context, await context.game.player(context.actor), thing),
    ),
    handle(pickProductRoute, async (context, _args, { picked }) =>
      showProduct(context, await context.game.player(context.actor), picked),
    ),
    handle(buyNowRoute, async (context, args) => {
      const { operation, player, repeated } = await buyNow(context.game, context.actor, args);
      const { lines } = operation.outcome;
      const [goods, total] = [goodsOf(lines), totalOf(lines)].map((each) => bundle(player.catalog, each, 'free'));
      const note = `✅ ${repeated ? 'Already bought' : 'Bought'} ${goods} for **${total}**. Receipt #${operation.number}.`;
      return showProduct(context, player, args.thing, note);
    }),
    handle(sellHereRoute, async (context, args) => {
      const done = await sellShown(context.game, context.actor, args);
      return showProduct(context, done.player, args.thing, soldNote(done));
    }),
  ],
  explanations,
};
