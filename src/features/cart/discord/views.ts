import type { Thing } from '../../../catalog/model.ts';
import { balanceLine, bundle, bundleText } from '../../../discord/legacy/amounts.ts';
import { commitmentLine } from '../../../discord/legacy/commitment.ts';
import { oddsButton } from '../../../discord/legacy/odds.ts';
import { pageOfLines, pager } from '../../../discord/legacy/paging.ts';
import { clip, counted, grouped, lines } from '../../../discord/legacy/text.ts';
import { emojiOf } from '../../../discord/legacy/things.ts';
import type { Target } from '../../../discord/screens/route.ts';
import type { Button, Form, Row, Screen } from '../../../discord/screens/screen.ts';
import { cartRoute, LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { perksOf } from '../../../engine/game/perks.ts';
import type { Player } from '../../../engine/game/player.ts';
import { mostOwnable } from '../../../engine/game/receiving.ts';
import { pausedUntil } from '../../../engine/game/self-limits.ts';
import { overflowOf } from '../../../engine/game/slots.ts';
import { toNumber } from '../../../kernel/decimal.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { ENGLISH } from '../../../messages/locale.ts';
import { shortfallButton, shortfallText } from '../../wallet/discord/index.ts';
import { type Cart, cartOf, goodsOf, isTooLarge, type Line, totalOf } from '../cart.ts';
import { mostInLine } from '../rules.ts';
import type { QuotedCart } from '../service.ts';
import { lineText } from './line-view.ts';
import { askLineRoute, checkoutRoute, clearRoute, pickLineRoute, setLineRoute } from './routes.ts';

const BUTTONS_IN_A_ROW = 5;
const PAUSED = '⏸️ You chose to pause, so this cart cannot be paid for until you take its boxes out.';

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
    cart.lines.map((line) => lineText(catalog, line, whyUnsold(player, line))),
    page,
    LIMITS.cartLines,
  );
  const boxes = goodsOf(cart.lines)
    .ids.map((id) => catalog.get(id))
    .filter(({ kind }) => kind === 'box');
  const description = lines(
    heading,
    ...shown.entries,
    '',
    totalText(player, cart),
    boxes.length > 0 && (pausedUntil(player) ? PAUSED : commitmentLine(player)),
  );
  return {
    embeds: [{ title: '🛒 Your cart', description, color: heading ? COLORS.caution : COLORS.brand }],
    rows: [
      {
        target: pickLineRoute.to({ revision }),
        placeholder: 'Change or remove a line…',
        choices: cart.lines.map((line, index) => ({
          value: String(index),
          label: `${catalog.get(line.id).name}${line.level === undefined ? '' : ` (level ${line.level})`}`,
          description: line.quoted
            ? `${grouped(line.quantity)} × ${bundleText(catalog, line.quoted, 'free')}`
            : 'No longer sold',
          emoji: emojiOf(catalog.get(line.id)),
          selected: index === selected,
        })),
      },
      selected === undefined ? [] : lineButtons(player, selected),
      pager(shown, (number) => cartRoute.to({ page: number })),
      [
        { target: checkoutRoute.to({ revision }), label: 'Checkout', style: 'success' },
        { ...LINKS.shop, label: 'Keep shopping' },
        shortfallButton(player, totalOf(cart.lines).beyond(player.holdings)),
        { target: clearRoute.to({ revision }), label: 'Clear', style: 'danger' },
      ],
      oddsButtons(boxes),
    ],
  };
}

/** Past a row's worth, a box's odds are reached by picking its line. */
function oddsButtons(boxes: readonly Thing[]): Button[] {
  if (boxes.length === 1) return boxes.map(oddsButton);
  return boxes.slice(0, BUTTONS_IN_A_ROW).map((box) => ({ ...oddsButton(box), label: `Odds: ${clip(box.name, 24)}` }));
}

function lineButtons(player: Player, line: number): Row {
  const { revision, lines: cartLines } = cartOf(player);
  const selected = cartLines[line];
  if (!selected) return [];
  const { id, quantity } = selected;
  const set = (to: number): Target => setLineRoute.to({ revision, line, quantity: to });
  const remove: Button = { target: set(0), label: 'Remove', style: 'danger' };
  const thing = player.catalog.get(id);
  const most = mostInLine(thing);
  if (most === 1) return [remove];
  return [
    { target: set(quantity - 1), label: '−1', disabled: quantity === 1 },
    { target: set(quantity + 1), label: '+1', disabled: quantity === most },
    { target: askLineRoute.to({ revision, line }), label: 'Set quantity…' },
    remove,
    thing.kind === 'box' && oddsButton(thing),
  ];
}

function whyUnsold({ catalog, holdings }: Player, { id, level = 0 }: Line): string | undefined {
  const thing = catalog.get(id);
  if (thing.kind === 'pet' && holdings.get(id) > 0) return 'already yours';
  return level > mostOwnable(thing) ? 'past its top level' : undefined;
}

function totalText(player: Player, cart: Cart): string {
  const total = totalOf(cart.lines);
  if (isTooLarge(total)) return 'The total is more than anyone can hold. Lower a quantity.';
  const missing = total.beyond(player.holdings);
  const { discount } = perksOf(player);
  const overflow = overflowOf(player, goodsOf(cart.lines), total);
  return lines(
    cart.lines.some(({ quoted }) => quoted !== null) && `Total: **${bundle(player.catalog, total, 'free')}**`,
    discount.digits > 0n && `-# Prices include your ${toNumber(discount)}% discount.`,
    balanceLine(player),
    !missing.isEmpty && ENGLISH.markdown(shortfallText(player, missing)),
    overflow && `This would take ${counted(overflow.used, 'slot')}, and you have ${grouped(overflow.total)}.`,
  );
}

export function quantityForm(target: Target): Form {
  const placeholder = `1 to ${grouped(LIMITS.cartLineQuantity)}`;
  return { target, title: 'How many?', inputs: [{ name: 'quantity', label: 'Quantity', placeholder }] };
}
