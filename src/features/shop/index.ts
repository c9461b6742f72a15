import { isOnSale, isProduct } from '../../catalog/sale.ts';
import { defineCommand } from '../../discord/command.ts';
import type { Context } from '../../discord/context.ts';
import { type Feature, handle } from '../../discord/feature.ts';
import { optional, textOption } from '../../discord/options.ts';
import type { Screen } from '../../discord/screen.ts';
import { productRoute, shopRoute } from '../../ui/links.ts';
import { findNamed, suggestNamed } from '../../ui/lookup.ts';
import { explanations } from './explanations.ts';
import { BOXES_TAB, TABS } from './tabs.ts';
import { pickProductRoute, productScreen, shopScreen } from './views.ts';

async function showProduct({ game, actor }: Context, ref: string): Promise<Screen> {
  const player = await game.player(actor);
  const thing = player.catalog.findByRef(ref);
  if (thing && isProduct(thing) && isOnSale(thing, player.now)) return productScreen(player, BOXES_TAB, thing);
  return { ...shopScreen(player, BOXES_TAB, 0), content: 'That is not on sale now. Here is what is.' };
}

export const shop: Feature = {
  commands: [
    defineCommand({
      name: 'shop',
      description: 'Browse what is for sale',
      options: { tab: optional(textOption('Which part of the shop', (typed) => suggestNamed(typed, TABS))) },
      run: async ({ game, actor }, { tab }) =>
        shopScreen(await game.player(actor), tab === undefined ? BOXES_TAB : findNamed(tab, TABS, 'tab'), 0),
    }),
  ],
  explanations,
  handlers: [
    handle(shopRoute, async ({ game, actor }, { tab, page }) =>
      shopScreen(await game.player(actor), TABS.find(({ id }) => id === tab) ?? BOXES_TAB, page),
    ),
    handle(productRoute, (context, { thing }) => showProduct(context, thing)),
    handle(pickProductRoute, (context, _args, { picked }) => showProduct(context, picked)),
  ],
};
