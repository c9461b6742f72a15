import type { Product } from '../../../catalog/sale.ts';
import { pricesText } from '../../../discord/legacy/amounts.ts';
import type { Page } from '../../../discord/legacy/paging.ts';
import { grouped } from '../../../discord/legacy/text.ts';
import { emojiOf } from '../../../discord/legacy/things.ts';
import type { Button, Select } from '../../../discord/screens/screen.ts';
import { LINKS, shopRoute } from '../../../discord/widgets/links.ts';
import type { Player } from '../../../engine/game/player.ts';
import { mostOwnable } from '../../../engine/game/receiving.ts';
import { cartOf, goodsOf } from '../../cart/api.ts';
import { openTabs, pageIn, TAB, type Tab } from '../tabs.ts';
import { pricesShown } from '../visit.ts';
import { pickProductRoute } from './routes.ts';

// What a tab's list and a product's panel have in common.

/** No buttons when there is no other tab to go to. */
export function tabButtons(player: Player, current: Tab): Button[] {
  const tabs = openTabs(player);
  if (tabs.every((tab) => tab === current)) return [];
  return tabs.map((tab) => ({
    target: shopRoute.to({ page: 0, tab: tab.id }),
    label: tab.name,
    emoji: tab.emoji,
    style: tab === current ? 'primary' : 'secondary',
  }));
}

export function productSelect(player: Player, page: Page<Product>, selected?: Product): Select {
  return {
    target: pickProductRoute.to({}),
    placeholder: 'Pick something to buy…',
    choices: page.entries.map((product) => ({
      value: product.id,
      label: product.name,
      description: priceText(player, product),
      emoji: emojiOf(product),
      selected: product === selected,
    })),
  };
}

/** The first page of the Gambling tab, for the inventory. A pick leads to its panel in the shop. */
export function gamblingSelect(player: Player): Select {
  return { ...productSelect(player, pageIn(player, TAB.gambling, 0)), placeholder: 'Try a Gambling box…' };
}

export function cartButton(player: Player): Button {
  const count = goodsOf(cartOf(player).lines).total;
  return count === 0 ? LINKS.cart : { ...LINKS.cart, label: `Cart (${grouped(count)})`, style: 'primary' };
}

/** The price, or why there is none. */
export function priceText(player: Player, product: Product): string {
  const prices = pricesShown(player, product);
  if (prices.length > 0) return pricesText(player.catalog, prices);
  if (product.kind === 'pet') return 'Owned';
  return player.holdings.get(product.id) >= mostOwnable(product) ? 'Top level' : 'Next level not sold';
}
