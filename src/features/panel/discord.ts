import { refOf } from '../../catalog/catalog.ts';
import { pricesOfNext } from '../../catalog/sale.ts';
import type { Context } from '../../discord/context.ts';
import { inChannel } from '../../discord/context.ts';
import { type Feature, handle } from '../../discord/feature.ts';
import { defineRoute } from '../../discord/screens/route.ts';
import type { Button, Screen } from '../../discord/screens/screen.ts';
import { bundleText, pricesText } from '../../discord/widgets/amounts.ts';
import { LINKS } from '../../discord/widgets/links.ts';
import { COLORS } from '../../discord/widgets/notice.ts';
import { emojiOf } from '../../discord/widgets/things.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { clipped, escaped, joined, lines } from '../../messages/text.ts';
import { defineAdminCommand, postHere } from '../admin/discord/index.ts';
import { REDEEM_BUTTON } from '../gifts/discord/index.ts';
import { showHelp } from '../help/discord.ts';
import { showInventory } from '../inventory/discord/index.ts';
import { lookAt, productLine, showShop, withWindow } from '../shop/discord/index.ts';
import { hasDaily } from '../wallet/api.ts';
import { payDaily, showBalance } from '../wallet/discord/index.ts';
import { type Display, displayOf, recordPanel, visitorOf } from './api.ts';
import { say } from './messages.ts';

const placeRoute = defineRoute('panel', { edition: 'text', place: 'text' }, { open: true });
const productRoute = defineRoute('panel-product', { edition: 'text', thing: 'text' }, { open: true });

/** Posted buttons carry these names, so none is ever removed. */
const PLACES = {
  shop: showShop,
  daily: payDaily,
  balance: showBalance,
  inventory: (context: Context) => showInventory(context, { user: '', filter: '', page: 0 }),
  help: showHelp,
} as const;

function panelScreen(context: Context, { catalog, products, edition }: Display): Promise<Screen> {
  const { name, description, start, daily } = catalog.current;
  const to = (place: keyof typeof PLACES): Button => ({ ...LINKS[place], target: placeRoute.to({ edition, place }) });
  const paragraphs = [
    description && escaped(clipped(description, 600)),
    lines(...products.map((product) => productLine(product, pricesText(catalog, pricesOfNext(product, 0))))),
    lines(
      !start.isEmpty && say.kit({ kit: bundleText(catalog, start) }),
      !daily.isEmpty && say.daily({ reward: bundleText(catalog, daily) }),
    ),
  ];
  const screen: Screen = {
    audience: 'channel',
    embeds: [
      {
        title: say.title({ shop: name }),
        description: joined(paragraphs, '\n\n'),
        footer: { text: say.footer() },
        color: COLORS.brand,
      },
    ],
    rows: [
      products.map((product) => ({
        target: productRoute.to({ edition, thing: refOf(product.id) }),
        label: clipped(product.name, 30),
        emoji: emojiOf(product),
        style: 'primary',
      })),
      [{ ...to('shop'), style: 'success' }, hasDaily({ catalog }) && to('daily'), to('balance')],
      [to('inventory'), REDEEM_BUTTON, to('help')],
    ],
  };
  return withWindow(inChannel(context), screen, catalog, products);
}

/** Answers in private, and brings the panel up to date if the shop has changed since it was drawn. */
async function serve(context: Context, edition: string, show: (context: Context) => Promise<Screen>): Promise<Screen> {
  const display = await displayOf(context.game, context.actor);
  const behind = display.edition === edition ? undefined : await panelScreen(context, display);
  const screen = await show({ ...context, actor: visitorOf(context.actor) });
  return { ...screen, audience: 'player', placement: 'new', behind };
}

export const feature: Feature = {
  commands: [
    defineAdminCommand({
      name: 'panel',
      description: say.command(),
      async run(context) {
        const { game, actor } = context;
        const { channelId } = await postHere(context, await panelScreen(context, await displayOf(game, actor)));
        await recordPanel(game, actor, channelId);
        return { embeds: [{ description: say.posted(), color: COLORS.success }] };
      },
    }),
  ],
  handlers: [
    handle(placeRoute, (context, { edition, place }) => {
      if (!Object.hasOwn(PLACES, place)) throw outdated();
      return serve(context, edition, PLACES[place as keyof typeof PLACES]);
    }),
    handle(productRoute, (context, { edition, thing }) =>
      serve(context, edition, (visiting) => lookAt(visiting, thing)),
    ),
  ],
};
