import { refOf } from '../../../catalog/catalog.ts';
import type { Box, Price } from '../../../catalog/model.ts';
import { type Product, pricesOfNext } from '../../../catalog/sale.ts';
import { balanceLine, bundleText, pricesText } from '../../../discord/legacy/amounts.ts';
import { commitmentFooter } from '../../../discord/legacy/commitment.ts';
import { standingOf, thingEmbed } from '../../../discord/legacy/facts.ts';
import { oddsButton } from '../../../discord/legacy/odds.ts';
import { termsLine } from '../../../discord/legacy/terms.ts';
import { lines, plain } from '../../../discord/legacy/text.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { addToCartRoute, askQuantityRoute, cardButton, shopRoute } from '../../../discord/widgets/links.ts';
import { openButtons } from '../../../discord/widgets/open-buttons.ts';
import { canPay } from '../../../engine/game/locks.ts';
import type { Player } from '../../../engine/game/player.ts';
import { fingerprintOf } from '../../../engine/game/prices.ts';
import { overflowOf } from '../../../engine/game/slots.ts';
import { Bundle } from '../../../kernel/bundle.ts';
import { ENGLISH } from '../../../messages/locale.ts';
import { sellButtons } from '../../selling/discord/index.ts';
import { shortfallButton, shortfallText } from '../../wallet/discord/index.ts';
import { pageHolding, tabOf } from '../tabs.ts';
import { mostBuyable, pricesShown, type Visit } from '../visit.ts';
import { cartButton, priceText, productSelect, tabButtons } from './parts-view.ts';
import { buyNowRoute, sellHereRoute } from './routes.ts';

const BULK = [5, 10];

/** `note` says what the last press did. */
export function productScreen(visit: Visit, product: Product, note?: string): Screen {
  const { player } = visit;
  const [tab, page] = [tabOf(product), pageHolding(player, product)];
  const obstacle = obstacleTo(visit, product);
  const heading = lines(note, balanceLine(player), obstacle, termsLine(visit, product) || undefined);
  const isOwnedPet = product.kind === 'pet' && player.holdings.get(product.id) > 0;
  const embed = thingEmbed(player, product, heading, [
    ['Price', !isOwnedPet && priceValue(player, product)],
    [isOwnedPet ? 'Yours' : 'You own', standingOf(player, product)],
  ]);
  return {
    embeds: [product.kind === 'box' ? { ...embed, footer: { text: commitmentFooter(player) } } : embed],
    rows: [
      tabButtons(player, tab),
      productSelect(player, page, product),
      ...(product.kind === 'box' && product.payToOpen ? [gambleButtons(visit, product)] : buyRows(visit, product)),
      [
        { target: shopRoute.to({ page: page.number, tab: tab.id }), label: 'Back' },
        cartButton(player),
        ...sellButtons(player, product, sellHereRoute),
        product.kind === 'box' && oddsButton(product),
        isOwnedPet && cardButton(product),
        shortfallButton(player, missingFor(player, product)),
      ],
    ],
  };
}

/** With the listed price struck out, where a discount has lowered it. */
function priceValue(player: Player, product: Product): string {
  const listed = pricesText(player.catalog, pricesOfNext(product, player.holdings.get(product.id)));
  const asked = priceText(player, product);
  return listed === '' || listed === asked ? plain(asked) : `~~${plain(listed)}~~ ${plain(asked)}`;
}

function fits(player: Player, product: Product, { cost }: Price): boolean {
  return !overflowOf(player, Bundle.of(product.id, 1), cost);
}

/** What the first price lacks, or nothing when any way to pay is covered. */
function missingFor(player: Player, product: Product): Bundle {
  const shortfalls = pricesShown(player, product).map(({ cost }) => cost.beyond(player.holdings));
  return shortfalls.find(({ isEmpty }) => isEmpty) ?? shortfalls[0] ?? Bundle.EMPTY;
}

/** Why the buttons are disabled, where the sale terms do not already say. */
function obstacleTo(visit: Visit, product: Product): string | undefined {
  const { player } = visit;
  const prices = pricesShown(player, product);
  if (prices.length === 0 || mostBuyable(visit, product) === 0) return undefined;
  const missing = missingFor(player, product);
  if (!missing.isEmpty) return ENGLISH.markdown(shortfallText(player, missing));
  if (!prices.some(({ cost }) => canPay(player, cost)))
    return 'Its price includes a locked item. Unlock it in /inventory.';
  if (prices.some((price) => fits(player, product, price))) return undefined;
  return 'You have no free slot for it. Sell or discard all of another item, or get more slots.';
}

function gambleButtons(visit: Visit, box: Box): Button[] {
  const { player } = visit;
  const most = player.holdings.get(box.id) + mostBuyable(visit, box);
  return (box.prices.length === 1 ? [1, ...BULK] : [1]).flatMap((count) =>
    openButtons(player, box, count).map((button) => ({ ...button, disabled: button.disabled || count > most })),
  );
}

/** Boxes are bought by the cartful. Anything else can also be had in one press. */
function buyRows(visit: Visit, product: Product): Button[][] {
  const { player } = visit;
  const prices = pricesShown(player, product);
  const thing = refOf(product.id);
  const cannotBuy = (price: Price, quantity: number): boolean =>
    quantity > mostBuyable(visit, product) ||
    !canPay(player, price.cost.times(quantity)) ||
    !fits(player, product, price);
  const priced = (label: string, { cost }: Price): string =>
    prices.length === 1 ? label : `${label} · ${bundleText(player.catalog, cost, 'free')}`;
  const add = (price: Price, quantity: number): Button => ({
    target: addToCartRoute.to({ thing, quantity, pay: refOf(price.key) }),
    label: quantity === 1 ? priced('Add to cart', price) : `Add ${quantity}`,
    style: quantity === 1 && product.kind === 'box' ? 'success' : 'secondary',
    disabled: cannotBuy(price, quantity),
  });
  const buyNow = (product.kind === 'box' ? [] : prices).map(
    (price): Button => ({
      target: buyNowRoute.to({ version: player.version, fingerprint: fingerprintOf(price.cost), thing }),
      label: priced('Buy now', price),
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
  return [[...buyNow, ...addOne, ...bulk, { target: ask, label: 'Other amount…', disabled: cannotBuy(only, 1) }]];
}
