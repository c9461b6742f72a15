import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { bundleText, costText } from '../../../discord/widgets/amounts.ts';
import { withArt } from '../../../discord/widgets/cards.ts';
import { productRoute, shopRoute } from '../../../discord/widgets/links.ts';
import { searchedIn, suggestNamed } from '../../../discord/widgets/suggestions.ts';
import type { Pointer } from '../../../engine/game/lookup.ts';
import type { Player } from '../../../engine/game/player.ts';
import { lines, type Text } from '../../../messages/text.ts';
import { buyNow, goodsOf, totalOf } from '../../cart/api.ts';
import { playerOf } from '../../player/api.ts';
import { sellShown } from '../../selling/api.ts';
import { soldNote } from '../../selling/discord/index.ts';
import { openTabs, visitFront, visitProduct, visitTab } from '../api.ts';
import { say } from '../messages.ts';
import { explanations } from './explanations.ts';
import { frontScreen } from './front-view.ts';
import { pickProductRoute } from './parts-view.ts';
import { buyNowRoute, productScreen, sellHereRoute } from './product-view.ts';
import { tabScreen } from './tab-view.ts';

export { productLine, withWindow } from './front-view.ts';
export { gamblingSelect } from './parts-view.ts';

/** The product's panel, or the shop's first tab when it is not on sale. `note` says what the last press did. */
export async function showProduct(context: Context, player: Player, ref: string, note?: Text): Promise<Screen> {
  const { game, actor } = context;
  const visit = await visitProduct(game, actor, { player, ref });
  if (visit) return withArt(context, productScreen(visit, note), player.catalog, visit.product);
  return { ...tabScreen(await visitTab(game, actor)), content: lines(note, say.notOnSale()) };
}

export async function lookAt(context: Context, ref: string): Promise<Screen> {
  return showProduct(context, await playerOf(context.game, context.actor), ref);
}

/** With no tab, the shop's front. */
export async function showShop(context: Context, tab?: Pointer, page = 0): Promise<Screen> {
  const { game, actor } = context;
  return tab
    ? tabScreen(await visitTab(game, actor, { tab, page }))
    : frontScreen(context, await visitFront(game, actor));
}

const suggestTabs: Suggest = async (typed, { game, actor, locale }) => {
  const tabs = openTabs(await playerOf(game, actor));
  return suggestNamed(
    typed,
    tabs.map((tab) => searchedIn(locale, tab)),
  );
};

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'shop',
      description: say.shopCommand(),
      help: { topic: 'start' },
      options: { tab: optional(textOption(say.tabOption(), suggestTabs)) },
      run: (context, { tab }) => showShop(context, tab === undefined ? undefined : { typed: tab }),
    }),
  ],
  handlers: [
    handle(shopRoute, (context, { tab, page }) => showShop(context, tab === '' ? undefined : { ref: tab }, page)),
    handle(productRoute, (context, { thing }) => lookAt(context, thing)),
    handle(pickProductRoute, (context, _args, { picked }) => lookAt(context, picked)),
    handle(buyNowRoute, async (context, args) => {
      const { operation, player, repeated } = await buyNow(context.game, context.actor, args);
      const { number, outcome } = operation;
      const note = (repeated ? say.alreadyBought : say.bought)({
        goods: bundleText(player.catalog, goodsOf(outcome.lines)),
        total: costText(player.catalog, totalOf(outcome.lines)),
        number,
      });
      return showProduct(context, player, args.thing, note);
    }),
    handle(sellHereRoute, async (context, args) => {
      const done = await sellShown(context.game, context.actor, args);
      return showProduct(context, done.player, args.thing, soldNote(done));
    }),
  ],
  explanations,
};
