import type { Thing } from '../../../catalog/model.ts';
import type { Target } from '../../../discord/screens/route.ts';
import type { Button, Form, Row, Screen } from '../../../discord/screens/screen.ts';
import { balanceLine, costText } from '../../../discord/widgets/amounts.ts';
import { commitmentLine } from '../../../discord/widgets/commitment.ts';
import { cartRoute, LINKS } from '../../../discord/widgets/links.ts';
import { COLORS, warning } from '../../../discord/widgets/notice.ts';
import { oddsButton } from '../../../discord/widgets/odds.ts';
import { pageOfLines, pager } from '../../../discord/widgets/paging.ts';
import { outdoneText, percentText } from '../../../discord/widgets/perks.ts';
import { emojiOf } from '../../../discord/widgets/things.ts';
import { perksOf } from '../../../engine/game/perks.ts';
import type { Player } from '../../../engine/game/player.ts';
import { mostOwnable } from '../../../engine/game/receiving.ts';
import { pausedUntil } from '../../../engine/game/self-limits.ts';
import { overflowOf } from '../../../engine/game/slots.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import type { Locale } from '../../../messages/locale.ts';
import { clipped, lines, smallPrint, type Text } from '../../../messages/text.ts';
import { shortfallButton, shortfallText } from '../../wallet/discord/index.ts';
import { type Cart, cartOf, goodsOf, isTooLarge, type Line, mostInLine, type QuotedCart, totalOf } from '../api.ts';
import { say } from '../messages.ts';
import { lineText, type WhyUnsold, withLevel } from './line-view.ts';
import { askLineRoute, checkoutRoute, clearRoute, pickLineRoute, setLineRoute } from './routes.ts';

const BUTTONS_IN_A_ROW = 5;

export interface CartFocus {
  readonly note?: Text;
  readonly page?: number;
  /** The index of the line whose buttons are shown. */
  readonly selected?: number;
}

export function cartScreen(
  { player, repriced }: QuotedCart,
  locale: Locale,
  { note, page = 0, selected }: CartFocus = {},
): Screen {
  const { catalog } = player;
  const cart = cartOf(player);
  const { revision } = cart;
  const heading = warning(note, repriced && say.repriced());
  if (cart.lines.length === 0) {
    const description = lines(heading, say.empty(), '', balanceLine(player));
    return { embeds: [{ title: say.title(), description, color: COLORS.brand }], rows: [[LINKS.shop, LINKS.boxes]] };
  }
  const shown = pageOfLines(
    locale,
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
    cart.lines.map(({ id }) => outdoneText(player, catalog.get(id))).find(Boolean),
    totalText(player, cart),
    boxes.length > 0 && (pausedUntil(player) ? say.paused() : commitmentLine(player)),
  );
  return {
    embeds: [{ title: say.title(), description, color: heading ? COLORS.caution : COLORS.brand }],
    rows: [
      {
        target: pickLineRoute.to({ revision }),
        placeholder: say.pickLine(),
        choices: cart.lines.map((line, index) => ({
          value: String(index),
          label: withLevel(catalog.get(line.id).name, line),
          description: line.quoted
            ? say.lineChoice({ quantity: line.quantity, price: costText(catalog, line.quoted) })
            : say.unsoldChoice(),
          emoji: emojiOf(catalog.get(line.id)),
          selected: index === selected,
        })),
      },
      selected === undefined ? [] : lineButtons(player, selected),
      pager(shown, (number) => cartRoute.to({ page: number })),
      [
        { target: checkoutRoute.to({ revision }), label: say.checkout(), style: 'success' },
        { ...LINKS.shop, label: say.keepShopping() },
        shortfallButton(player, totalOf(cart.lines).beyond(player.holdings)),
        { target: clearRoute.to({ revision }), label: say.clear(), style: 'danger' },
      ],
      oddsButtons(boxes),
    ],
  };
}

/** Past a row's worth, a box's odds are reached by picking its line. */
function oddsButtons(boxes: readonly Thing[]): Button[] {
  if (boxes.length === 1) return boxes.map(oddsButton);
  return boxes
    .slice(0, BUTTONS_IN_A_ROW)
    .map((box) => ({ ...oddsButton(box), label: say.oddsOf({ box: clipped(box.name, 24) }) }));
}

function lineButtons(player: Player, line: number): Row {
  const { revision, lines: cartLines } = cartOf(player);
  const selected = cartLines[line];
  if (!selected) return [];
  const { id, quantity } = selected;
  const set = (to: number): Target => setLineRoute.to({ revision, line, quantity: to });
  const remove: Button = { target: set(0), label: say.remove(), style: 'danger' };
  const thing = player.catalog.get(id);
  const most = mostInLine(thing);
  if (most === 1) return [remove];
  return [
    { target: set(quantity - 1), label: say.oneFewer(), disabled: quantity === 1 },
    { target: set(quantity + 1), label: say.oneMore(), disabled: quantity === most },
    { target: askLineRoute.to({ revision, line }), label: say.setQuantity() },
    remove,
    thing.kind === 'box' && oddsButton(thing),
  ];
}

function whyUnsold({ catalog, holdings }: Player, { id, level = 0 }: Line): WhyUnsold {
  const thing = catalog.get(id);
  if (thing.kind === 'pet' && holdings.get(id) > 0) return 'owned';
  return level > mostOwnable(thing) ? 'pastTop' : 'gone';
}

function totalText(player: Player, cart: Cart): Text {
  const total = totalOf(cart.lines);
  if (isTooLarge(total)) return say.lowerQuantity();
  const missing = total.beyond(player.holdings);
  const { discount } = perksOf(player);
  const overflow = overflowOf(player, goodsOf(cart.lines), total);
  return lines(
    cart.lines.some(({ quoted }) => quoted !== null) && say.total({ total: costText(player.catalog, total) }),
    discount.digits > 0n && smallPrint(say.discount({ percent: percentText(discount) })),
    balanceLine(player),
    !missing.isEmpty && shortfallText(player, missing),
    overflow && say.overflow({ used: overflow.used, total: overflow.total }),
  );
}

export function quantityForm(target: Target): Form {
  const placeholder = say.quantityRange({ most: LIMITS.cartLineQuantity });
  return {
    target,
    title: say.quantityTitle(),
    inputs: [{ name: 'quantity', label: say.quantityLabel(), placeholder }],
  };
}
