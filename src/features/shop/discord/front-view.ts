import { bundleText, pricesText } from '../../../catalog/amounts/text.ts';
import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import type { Product } from '../../../catalog/sale.ts';
import { pricesOfNext } from '../../../catalog/sale.ts';
import type { Context } from '../../../discord/context.ts';
import type { Picture } from '../../../discord/pictures/model.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { balanceLine } from '../../../discord/widgets/amounts.ts';
import { cardOf, illustrated } from '../../../discord/widgets/cards.ts';
import { LINKS, productRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { emojiOf, iconOf, nameOf } from '../../../discord/widgets/things.ts';
import type { Text } from '../../../messages/text.ts';
import { clipped, escaped, joined, lines, smallPrint, spaced } from '../../../messages/text.ts';
import { cartOf } from '../../cart/api.ts';
import { dailyButton } from '../../wallet/discord/index.ts';
import type { FrontVisit } from '../api.ts';
import { say } from '../messages.ts';
import { cartButton, priceText, tabButtons } from './parts-view.ts';

export async function frontScreen(context: Context, { player, products }: FrontVisit): Promise<Screen> {
  const { catalog } = player;
  const { name, description, start } = catalog.current;
  const hasOnlyDeals = products.length === 0 && catalog.current.deals.length > 0;
  const screen: Screen = {
    embeds: [
      {
        title: say.frontTitle({ shop: name }),
        description: lines(
          description && smallPrint(escaped(clipped(description.replaceAll('\n', ' '), 200))),
          balanceLine(player),
          player.version === 1 && !start.isEmpty && say.welcome({ kit: bundleText(catalog, start) }),
          '',
          lines(...products.map((product) => productLine(product, priceText(player, product)))) ||
            (hasOnlyDeals ? say.onlyDeals() : say.emptyTab()),
        ),
        color: COLORS.brand,
      },
    ],
    rows: [
      products.map((product, index) => ({
        target: productRoute.to({ thing: refOf(product.id) }),
        label: clipped(product.name, 30),
        emoji: emojiOf(product),
        style: index === 0 ? 'success' : 'primary',
      })),
      tabButtons(player),
      [
        hasOnlyDeals && LINKS.deal,
        dailyButton(player),
        cartOf(player).lines.length > 0 && cartButton(player),
        LINKS.inventory,
        LINKS.help,
      ],
    ],
  };
  return withWindow(context, screen, catalog, products);
}

export function productLine(product: Product, price: Text): Text {
  const about = firstSentence(product.description) ?? (product.kind === 'box' && say.draws({ draws: product.draws }));
  return lines(
    joined([spaced(iconOf(product), nameOf(product)), price], ' · '),
    about && smallPrint(escaped(clipped(about, 90))),
  );
}

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

function firstSentence(text = ''): string | undefined {
  return SENTENCES.segment(text.replaceAll('\n', ' ')).containing(0)?.segment.trim();
}

/** At listed prices, so that one picture serves every player. */
export function withWindow(
  context: Context,
  screen: Screen,
  catalog: Catalog,
  products: readonly Product[],
): Promise<Screen> {
  const { locale } = context;
  const [first, ...rest] = products.map((product, index) => ({
    ...cardOf(locale, catalog, product),
    caption: locale.plain(pricesText(catalog, pricesOfNext(product, 0))),
    ...(!product.rarity && { color: WINDOW_COLORS[index] as number, splendor: 0.4 + index / 4 }),
  }));
  const picture: Picture | undefined = first && {
    title: catalog.current.name,
    note: '',
    banner: catalog.current.art,
    cards: [first, ...rest],
  };
  return illustrated(context, screen, picture, { isKept: true });
}

const WINDOW_COLORS = [0x2dd4bf, 0x3b82f6, 0xa855f7];
