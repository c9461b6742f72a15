import { refOf } from '../../../catalog/catalog.ts';
import type { Box, Price } from '../../../catalog/model.ts';
import { type Product, pricesOfNext } from '../../../catalog/sale.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { balanceLine, costText, pricesText } from '../../../discord/widgets/amounts.ts';
import { commitmentLine } from '../../../discord/widgets/commitment.ts';
import { standingOf, thingEmbed } from '../../../discord/widgets/facts.ts';
import {
  addToCartRoute,
  askQuantityRoute,
  buyAndOpenRoute,
  cardButton,
  LINKS,
  shopRoute,
} from '../../../discord/widgets/links.ts';
import { oddsButton } from '../../../discord/widgets/odds.ts';
import { openButtons } from '../../../discord/widgets/open-buttons.ts';
import { outdoneText } from '../../../discord/widgets/perks.ts';
import { termsLine } from '../../../discord/widgets/terms.ts';
import type { Player } from '../../../engine/game/player.ts';
import { fingerprintOf } from '../../../engine/game/prices.ts';
import { slotsOf } from '../../../engine/game/slots.ts';
import { joined, lines, marked, spaced, type Text } from '../../../messages/text.ts';
import { SHOWN_SALE, sellButtons } from '../../selling/discord/index.ts';
import { shortfallButton, shortfallText } from '../../wallet/discord/index.ts';
import {
  canBuy,
  missingFor,
  mostBuyable,
  obstacleTo,
  type ProductVisit,
  pageHolding,
  pricesShown,
  tabOf,
  type Visit,
} from '../api.ts';
import { say } from '../messages.ts';
import { cartButton, priceText, productSelect } from './parts-view.ts';

export const buyNowRoute = defineRoute(
  'buy-now',
  { version: 'number', fingerprint: 'text', thing: 'text' },
  { commits: true },
);
export const sellHereRoute = defineRoute('shop-sell', SHOWN_SALE, { commits: true });

const BULK = [5, 10];

/** `note` says what the last press did. */
export function productScreen(visit: ProductVisit, note?: Text): Screen {
  const { player, product } = visit;
  const [tab, page] = [tabOf(product), pageHolding(player, product)];
  const heading = lines(
    note,
    balanceLine(player),
    obstacleText(visit, product),
    outdoneText(player, product),
    termsLine(visit, product) || undefined,
  );
  const isOwnedPet = product.kind === 'pet' && player.holdings.get(product.id) > 0;
  const embed = thingEmbed(player, product, heading, [
    [say.price(), !isOwnedPet && priceValue(player, product)],
    [isOwnedPet ? say.yours() : say.youOwn(), standingOf(player, product)],
  ]);
  return {
    embeds: [product.kind === 'box' ? { ...embed, footer: { text: commitmentLine(player) } } : embed],
    rows: [
      ...(product.kind === 'box' && product.payToOpen ? [gambleButtons(visit, product)] : buyRows(visit, product)),
      productSelect(player, page, product),
      [
        { target: shopRoute.to({ page: page.number, tab: tab.id }), label: say.back() },
        cartButton(player),
        ...sellButtons(player, product, sellHereRoute),
        product.kind === 'box' && oddsButton(product),
        isOwnedPet && cardButton(product),
        shortfallButton(player, missingFor(player, product)) ||
          (obstacleTo(visit, product) === 'noSlot' && LINKS.inventory),
      ],
    ],
  };
}

/** With the listed price struck out, where a discount has lowered it. */
function priceValue(player: Player, product: Product): Text {
  const listed = pricesOfNext(product, player.holdings.get(product.id));
  const asked = pricesShown(player, product);
  const isLowered = listed.some(({ cost }, index) => !asked[index]?.cost.equals(cost));
  return spaced(isLowered && marked('~~', pricesText(player.catalog, listed), '~~'), priceText(player, product));
}

/** Why the buttons are disabled, where the sale terms do not already say. */
function obstacleText(visit: Visit, product: Product): Text | undefined {
  const obstacle = obstacleTo(visit, product);
  if (obstacle === 'shortfall') return shortfallText(visit.player, missingFor(visit.player, product));
  if (obstacle !== 'noSlot') return obstacle && say[obstacle]();
  const { used = 0, total = 0 } = slotsOf(visit.player) ?? {};
  return say.noSlot({ over: used + 1 - total });
}

function gambleButtons(visit: Visit, box: Box): Button[] {
  const { player } = visit;
  const most = player.holdings.get(box.id) + mostBuyable(visit, box);
  return (box.prices.length === 1 ? [1, ...BULK] : [1]).flatMap((count) =>
    openButtons(player, box, count).map((button) => ({ ...button, disabled: button.disabled || count > most })),
  );
}

/** One of anything can be had in a press, and more by the cartful. */
function buyRows(visit: Visit, product: Product): Button[][] {
  const { player } = visit;
  const prices = pricesShown(player, product);
  const thing = refOf(product.id);
  const cannotBuy = (price: Price, quantity: number): boolean => !canBuy(visit, product, price, quantity);
  const priced = (label: Text, { cost }: Price): Text =>
    joined([label, prices.length > 1 && costText(player.catalog, cost)], ' · ');
  const add = (price: Price, quantity: number): Button => ({
    target: addToCartRoute.to({ thing, quantity, pay: refOf(price.key) }),
    label: quantity === 1 ? priced(say.addToCart(), price) : say.addSeveral({ quantity }),

    disabled: cannotBuy(price, quantity),
  });
  const isBox = product.kind === 'box';
  const buyNow = prices.map(
    (price): Button => ({
      target: (isBox ? buyAndOpenRoute : buyNowRoute).to({
        version: player.version,
        fingerprint: fingerprintOf(price.cost),
        thing,
      }),
      label: isBox
        ? joined([say.buyAndOpen(), costText(player.catalog, price.cost)], ' · ')
        : priced(say.buyNow(), price),
      style: 'success',
      disabled: cannotBuy(price, 1),
    }),
  );
  const addOne = prices.map((price) => add(price, 1));
  const [only] = prices;
  if (!only || prices.length > 1) return [buyNow, addOne];
  if (product.kind === 'pet' || product.kind === 'upgrade') return [[...buyNow, ...addOne]];
  const ask = askQuantityRoute.to({ thing, pay: refOf(only.key) });
  const bulk = BULK.map((quantity) => add(only, quantity));
  return [[...buyNow, ...addOne, ...bulk, { target: ask, label: say.otherAmount(), disabled: cannotBuy(only, 1) }]];
}
