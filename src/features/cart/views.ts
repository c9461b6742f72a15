import type { Catalog } from '../../catalog/catalog.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Telling } from '../../discord/feature.ts';
import type { Target } from '../../discord/route.ts';
import type { Button, Form, Screen } from '../../discord/screen.ts';
import { grouped, lines, plain } from '../../discord/text.ts';
import type { Player } from '../../game/player.ts';
import type { Operation } from '../../ledger/operation.ts';
import { balanceLine, balanceText, bundle, bundleText } from '../../ui/amounts.ts';
import { cartRoute, LINKS, openPurchaseRoute, operationRoute } from '../../ui/links.ts';
import { COLORS } from '../../ui/notice.ts';
import { pageOfLines, pager } from '../../ui/paging.ts';
import { emojiOf, nameOf } from '../../ui/things.ts';
import { dailyButton, shortfallText } from '../wallet/index.ts';
import { type Cart, cartOf, isTooLarge, type Line, lineTotal, totalOf } from './cart.ts';
import { askLineRoute, checkoutRoute, clearRoute, pickLineRoute, setLineRoute } from './routes.ts';
import type { Receipt } from './rules.ts';
import type { QuotedCart } from './service.ts';

export interface CartFocus {
  readonly note?: string;
  readonly page?: number;
  /** The index of the line whose buttons are shown. */
  readonly selected?: number;
}

export function cartScreen({ player, repriced }: QuotedCart, { note, page = 0, selected }: CartFocus = {}): Screen {
  const { catalog } = player;
  const cart = cartOf(player);
  const { revision } = cart;
  const notes = [note, repriced && 'A price has changed since you last looked. Here is the new total.'].filter(Boolean);
  const heading = notes.length > 0 && `⚠️ ${notes.join(' ')}\n`;
  if (cart.lines.length === 0) {
    const description = lines(heading, 'Your cart is empty. Pick something from /shop.', '', balanceLine(player));
    return { embeds: [{ title: '🛒 Your cart', description, color: COLORS.brand }], rows: [[LINKS.shop, LINKS.boxes]] };
  }
  const shown = pageOfLines(
    cart.lines.map((line) => lineText(catalog, line)),
    page,
    LIMITS.cartLines,
  );
  const description = lines(heading, ...shown.entries, '', totalText(player, cart));
  return {
    embeds: [{ title: '🛒 Your cart', description, color: heading ? COLORS.caution : COLORS.brand }],
    rows: [
      {
        target: pickLineRoute.to({ revision }),
        placeholder: 'Change or remove a line…',
        choices: cart.lines.map((line, index) => ({
          value: String(index),
          label: catalog.get(line.id).name,
          description: line.quoted
            ? `${grouped(line.quantity)} × ${bundleText(catalog, line.quoted, 'free')}`
            : 'No longer sold',
          emoji: emojiOf(catalog.get(line.id)),
          selected: index === selected,
        })),
      },
      selected === undefined ? [] : lineButtons(cart, selected),
      pager(shown, (number) => cartRoute.to({ page: number })),
      [
        { target: checkoutRoute.to({ revision }), label: 'Checkout', style: 'success' },
        { ...LINKS.shop, label: 'Keep shopping' },
        !player.holdings.covers(totalOf(cart.lines)) && dailyButton(player),
        { target: clearRoute.to({ revision }), label: 'Clear', style: 'danger' },
      ],
    ],
  };
}

function lineButtons({ revision, lines: cartLines }: Cart, line: number): Button[] {
  const quantity = cartLines[line]?.quantity;
  if (quantity === undefined) return [];
  const set = (to: number): Target => setLineRoute.to({ revision, line, quantity: to });
  return [
    { target: set(quantity - 1), label: '−1', disabled: quantity === 1 },
    { target: set(quantity + 1), label: '+1', disabled: quantity === LIMITS.cartLineQuantity },
    { target: askLineRoute.to({ revision, line }), label: 'Set quantity…' },
    { target: set(0), label: 'Remove', style: 'danger' },
  ];
}

function lineText(catalog: Catalog, line: Line): string {
  const thing = catalog.get(line.id);
  const what = `${emojiOf(thing)} ${grouped(line.quantity)} × ${nameOf(thing)}`;
  if (!line.quoted) return `${what} · no longer sold; remove it to check out`;
  const total = lineTotal(line);
  const unit = `${what} at ${bundle(catalog, line.quoted, 'no charge')}`;
  return line.quantity === 1 || total.isEmpty || isTooLarge(total) ? unit : `${unit} = ${bundle(catalog, total)}`;
}

function totalText(player: Player, cart: Cart): string {
  const total = totalOf(cart.lines);
  if (isTooLarge(total)) return 'The total is more than anyone can hold. Lower a quantity.';
  const missing = total.beyond(player.holdings);
  return lines(
    `Total: **${bundle(player.catalog, total, 'free')}**`,
    balanceLine(player),
    !missing.isEmpty && shortfallText(player, missing),
  );
}

export function receiptScreen(
  { number, outcome, at }: Operation<Receipt>,
  { player, playerName, page }: Telling,
): Screen {
  const { catalog } = player;
  const shown = pageOfLines(
    outcome.lines.map((line) => lineText(catalog, line)),
    page,
    LIMITS.cartLines,
  );
  const hasBoxes = outcome.lines.some((line) => catalog.get(line.id).kind === 'box');
  return {
    embeds: [
      {
        title: `🧾 Receipt #${number}`,
        description: lines(
          `Thank you, ${plain(playerName)}!`,
          '',
          ...shown.entries,
          '',
          `Total: **${bundle(catalog, totalOf(outcome.lines), 'free')}**`,
        ),
        footer: { text: `Balance now: ${balanceText(player)}` },
        timestamp: at.toISOString(),
        color: COLORS.success,
      },
    ],
    rows: [
      pager(shown, (to) => operationRoute.to({ number, page: to })),
      [
        hasBoxes && {
          target: openPurchaseRoute.to({ receipt: number }),
          label: 'Open all',
          emoji: '🎉',
          style: 'success',
        },
        LINKS.shop,
        LINKS.inventory,
      ],
    ],
  };
}

export function quantityForm(target: Target): Form {
  const placeholder = `1 to ${grouped(LIMITS.cartLineQuantity)}`;
  return { target, title: 'How many?', inputs: [{ name: 'quantity', label: 'Quantity', placeholder }] };
}
