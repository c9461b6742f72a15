import { defineCommand } from '../../discord/command.ts';
import { type Feature, handle } from '../../discord/feature.ts';
import { optional, type Suggest, textOption } from '../../discord/options.ts';
import { limitCountsSlice } from '../../stock/allowance.ts';
import { bundle } from '../../ui/amounts.ts';
import { productRoute, shopRoute } from '../../ui/links.ts';
import { findNamed, suggestNamed } from '../../ui/lookup.ts';
import { buyNow, goodsOf, totalOf } from '../cart/index.ts';
import { sellShown, soldNote } from '../selling/index.ts';
import { showProduct, showTab } from './browsing.ts';
import { explanations } from './explanations.ts';
import { buyNowRoute, pickProductRoute, sellHereRoute } from './routes.ts';
import { openTabs, TABS } from './tabs.ts';

export { gamblingSelect } from './parts-view.ts';
export { showProduct };

const suggestTabs: Suggest = async (typed, { game, actor }) => suggestNamed(typed, openTabs(await game.player(actor)));

export const shop: Feature = {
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
  keptState: (player) => limitCountsSlice.write(limitCountsSlice.read(player.state)),
  exportData: (player) => ({ boughtUnderLimits: limitCountsSlice.read(player.state) }),
};
