import type { Product } from '../../../catalog/sale.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Select } from '../../../discord/screens/screen.ts';
import { pricesText } from '../../../discord/widgets/amounts.ts';
import { LINKS, shopRoute } from '../../../discord/widgets/links.ts';
import { emojiOf } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import { mostOwnable } from '../../../engine/game/receiving.ts';
import type { Page } from '../../../kernel/paging.ts';
import type { Text } from '../../../messages/text.ts';
import { cartOf, goodsOf } from '../../cart/api.ts';
import { openTabs, pageIn, pricesShown, TAB, type Tab } from '../api.ts';
import { say } from '../messages.ts';

// What a tab's list and a product's panel have in common.

export const pickProductRoute = defineRoute('shop-pick', {});

const TAB_EMOJI: Record<Tab['id'], string> = { boxes: '📦', items: '🗡️', upgrades: '🔧', pets: '🐈', gambling: '🎰' };

/** No buttons when there is no other tab to go to. */
export function tabButtons(player: Player, current?: Tab): Button[] {
  const tabs = openTabs(player);
  if (tabs.every((tab) => tab === current)) return [];
  return tabs.map((tab) => ({
    target: shopRoute.to({ page: 0, tab: tab.id }),
    label: tab.name,
    emoji: TAB_EMOJI[tab.id],
    style: tab === current ? 'primary' : 'secondary',
  }));
}

export function productSelect(player: Player, page: Page<Product>, selected?: Product): Select {
  return {
    target: pickProductRoute.to({}),
    placeholder: say.pickProduct(),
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
  return { ...productSelect(player, pageIn(player, TAB.gambling, 0)), placeholder: say.pickGamblingBox() };
}

export function cartButton(player: Player): Button {
  const count = goodsOf(cartOf(player).lines).total;
  return count === 0 ? LINKS.cart : { ...LINKS.cart, label: say.cart({ count }), style: 'primary' };
}

/** The price, or why there is none. */
export function priceText(player: Player, product: Product): Text {
  const prices = pricesShown(player, product);
  if (prices.length > 0) return pricesText(player.catalog, prices);
  if (product.kind === 'pet') return say.owned();
  return player.holdings.get(product.id) >= mostOwnable(product) ? say.topLevel() : say.nextLevelUnsold();
}
