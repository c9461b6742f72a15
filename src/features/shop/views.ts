import type { APIEmbedField } from 'discord.js';
import { refOf } from '../../catalog/catalog.ts';
import type { Price } from '../../catalog/model.ts';
import { type Product, pricesOfNext } from '../../catalog/sale.ts';
import { defineRoute } from '../../discord/route.ts';
import type { Button, Screen, Select } from '../../discord/screen.ts';
import { clip, counted, grouped, lines, plain } from '../../discord/text.ts';
import type { Player } from '../../game/player.ts';
import { balanceLine, bundle, bundleText, pricesText } from '../../ui/amounts.ts';
import { addToCartRoute, askQuantityRoute, LINKS, shopRoute } from '../../ui/links.ts';
import { COLORS } from '../../ui/notice.ts';
import { oddsLine } from '../../ui/odds.ts';
import { type Page, pageOf, pager } from '../../ui/paging.ts';
import { emojiOf, rarityLabel, titleOf } from '../../ui/things.ts';
import { cartOf, goodsOf } from '../cart/index.ts';
import { dailyButton, shortfallText } from '../wallet/index.ts';
import { onSaleIn, type Tab } from './tabs.ts';

export const pickProductRoute = defineRoute('shop-pick', {});

const PAGE_SIZE = 6;

export function shopScreen(player: Player, tab: Tab, pageNumber: number): Screen {
  const { catalog } = player;
  const { name, description, start } = catalog.current;
  const page = pageOf(onSaleIn(tab, player), pageNumber, PAGE_SIZE);
  const isNewcomer = player.version === 1 && !start.isEmpty;
  return {
    embeds: [
      {
        title: `🏪 ${plain(name)} · ${tab.name}`,
        description: lines(
          balanceLine(player),
          isNewcomer && `🎁 Welcome! You start with ${bundle(catalog, start)}. Pick something below.`,
          description && `-# ${plain(clip(description.replaceAll('\n', ' '), 200))}`,
          page.entries.length === 0 && '\nNothing is on sale here right now.',
        ),
        fields: page.entries.map((product) => productField(player, product)),
        color: COLORS.brand,
      },
    ],
    rows: [
      productSelect(player, page),
      pager(page, (number) => shopRoute.to({ page: number, tab: tab.id })),
      [cartButton(player), LINKS.boxes, LINKS.inventory, dailyButton(player), LINKS.help],
    ],
  };
}

export function productScreen(player: Player, tab: Tab, product: Product): Screen {
  const { catalog, holdings } = player;
  const products = onSaleIn(tab, player);
  const page = pageOf(products, Math.max(0, Math.floor(products.indexOf(product) / PAGE_SIZE)), PAGE_SIZE);
  const shortfalls = pricesOfNext(product, 0).map((price) => price.cost.beyond(holdings));
  const missing = shortfalls.some((shortfall) => shortfall.isEmpty) ? undefined : shortfalls[0];
  return {
    embeds: [
      {
        title: titleOf(product),
        description: lines(
          balanceLine(player),
          missing && shortfallText(player, missing),
          product.description && `\n${plain(product.description)}`,
        ),
        fields: [
          { name: 'Price', value: plain(pricesText(catalog, pricesOfNext(product, 0))), inline: true },
          ...(product.rarity ? [{ name: 'Rarity', value: rarityLabel(product.rarity), inline: true }] : []),
          { name: 'You own', value: grouped(holdings.get(product.id)), inline: true },
          ...(product.kind === 'box'
            ? [{ name: `Odds · ${counted(product.draws, 'draw')} a box`, value: oddsLine(catalog, product, 1_000) }]
            : []),
        ],
        thumbnail: product.image === undefined ? undefined : { url: product.image },
        color: product.rarity?.color ?? COLORS.brand,
      },
    ],
    rows: [
      productSelect(player, page, product),
      buyButtons(player, product),
      [
        { target: shopRoute.to({ page: page.number, tab: tab.id }), label: 'Back' },
        cartButton(player),
        missing !== undefined && dailyButton(player),
      ],
    ],
  };
}

function productField({ catalog }: Player, product: Product): APIEmbedField {
  const facts = [
    product.rarity && rarityLabel(product.rarity),
    product.kind === 'box' && counted(product.draws, 'draw'),
  ];
  return {
    name: `${titleOf(product)} · ${plain(pricesText(catalog, pricesOfNext(product, 0)))}`,
    value: lines(
      facts.filter(Boolean).join(' · '),
      product.kind === 'box' && `Odds: ${oddsLine(catalog, product, 400)}`,
    ),
  };
}

function productSelect({ catalog }: Player, page: Page<Product>, selected?: Product): Select {
  return {
    target: pickProductRoute.to({}),
    placeholder: 'Pick something to buy…',
    choices: page.entries.map((product) => ({
      value: product.id,
      label: product.name,
      description: pricesText(catalog, pricesOfNext(product, 0)),
      emoji: emojiOf(product),
      selected: product === selected,
    })),
  };
}

function buyButtons({ catalog, holdings }: Player, product: Product): Button[] {
  const thing = refOf(product.id);
  const add = (price: Price, quantity: number, label: string): Button => ({
    target: addToCartRoute.to({ thing, quantity, pay: refOf(price.key) }),
    label,
    style: quantity === 1 ? 'success' : 'secondary',
    disabled: !holdings.covers(price.cost.times(quantity)),
  });
  const [price, ...alternatives] = pricesOfNext(product, 0);
  if (!price) return [];
  if (alternatives.length > 0) {
    return pricesOfNext(product, 0).map((each) =>
      add(each, 1, `Add to cart · ${bundleText(catalog, each.cost, 'free')}`),
    );
  }
  const ask = askQuantityRoute.to({ thing, pay: refOf(price.key) });
  return [
    add(price, 1, 'Add to cart'),
    add(price, 5, 'Add 5'),
    add(price, 10, 'Add 10'),
    { target: ask, label: 'Other amount…', disabled: !holdings.covers(price.cost) },
  ];
}

function cartButton(player: Player): Button {
  const count = goodsOf(cartOf(player).lines).total;
  return count === 0 ? LINKS.cart : { ...LINKS.cart, label: `Cart (${grouped(count)})`, style: 'primary' };
}
