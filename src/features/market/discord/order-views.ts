import { refOf } from '../../../catalog/catalog.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import type { Form, Screen } from '../../../discord/screens/screen.ts';
import { balanceAfter, balanceLine, bundleText } from '../../../discord/widgets/amounts.ts';
import { cardButton, LINKS } from '../../../discord/widgets/links.ts';
import { timeText } from '../../../discord/widgets/mentions.ts';
import { COLORS, warning } from '../../../discord/widgets/notice.ts';
import { pageOfLines, pager } from '../../../discord/widgets/paging.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import type { Locale } from '../../../messages/locale.ts';
import { clipped, joined, lines, smallPrint, type Text } from '../../../messages/text.ts';
import {
  type Dealing,
  escrowOf,
  marketOf,
  type OwnOrders,
  type Placed,
  proceedsOf,
  type Quote,
  type Returned,
  restOf,
  type Side,
  totalOf,
} from '../api.ts';
import { say } from '../messages.ts';
import {
  askButton,
  bookButton,
  cancelAllRoute,
  cancelRoute,
  formRoute,
  MY_ORDERS,
  ordersRoute,
  pickToCancelRoute,
  placeRoute,
} from './routes.ts';
import { dealingText, endedText, factsOfDealing, factsOfLot, feeText, lotText, unitsText } from './wording.ts';

export function orderForm(side: Side, thing: string): Form {
  return {
    target: formRoute.to({ side, thing }),
    title: side === 'buy' ? say.buyForm() : say.sellForm(),
    inputs: [
      {
        name: 'price',
        label: say.priceInput(),
        hint: side === 'buy' ? say.buyPriceOption() : say.sellPriceOption(),
        longest: 40,
      },
      { name: 'quantity', label: say.quantityInput(), value: '1', isOptional: true, longest: 10 },
    ],
  };
}

export function quoteScreen({ player, thing, placed, going, doubts, terms }: Quote): Screen {
  const { catalog, version } = player;
  const { side, price, quantity } = placed;
  const money = (units: number): Text => unitsText(catalog, placed.currency, units);
  const percent = feeText(marketOf(player));
  const rest = restOf(placed);
  const [waiting, when] = [factsOfLot(catalog, rest).goods, timeText(new Date(placed.expiresMs), 'f')];
  const { goods, paid } = factsOfDealing(catalog, placed);
  const { proceeds, fee } = proceedsOf(player, placed);

  const description = lines(
    warning(...doubts.map((doubt) => say[doubt.kind]({ price: money(doubt.price) }))),
    going === undefined ? say.neverSold() : say.going({ price: money(going) }),
    '',
    placed.fills.length === 0 ? say.nothingFills() : (side === 'buy' ? say.wouldBuy : say.wouldSell)({ goods, paid }),
    rest.quantity > 0 &&
      (side === 'buy'
        ? say.wouldWaitToBuy({ goods: waiting, when, held: bundleText(catalog, escrowOf(rest)) })
        : say.wouldWaitToSell({ goods: waiting, when })),
    side === 'buy'
      ? say.buyerFee({ percent, total: money(price * quantity) })
      : say.sellerFee({ percent, fee: money(fee), proceeds: money(proceeds) }),
    '',
    balanceLine(player),
  );
  const target = placeRoute.to({ version, side, price, quantity, terms, thing: refOf(thing.id) });
  return {
    embeds: [
      {
        title: clipped(lotText(catalog, placed), 256),
        description,
        color: doubts.length > 0 ? COLORS.caution : COLORS.brand,
      },
    ],
    rows: [
      [{ target, label: say.confirm(), style: 'success' }, askButton(side, thing, say.change()), bookButton(thing)],
    ],
  };
}

export function placedScreen({ outcome, number }: Operation<Placed>, viewing: Viewing, isRepeat = false): Screen {
  const { catalog } = viewing.player;
  const thing = catalog.get(outcome.item);
  const rest = restOf(outcome);
  const filled = totalOf(outcome.fills);
  const saved = outcome.side === 'buy' ? outcome.price * filled.quantity - filled.paid : 0;
  const waiting = { ...factsOfLot(catalog, rest), when: timeText(new Date(outcome.expiresMs), 'f') };
  const description = lines(
    warning(isRepeat && say.placedBefore()),
    filled.quantity > 0 && dealingText(catalog, outcome),
    saved > 0 && say.saved({ saved: unitsText(catalog, outcome.currency, saved) }),
    rest.quantity > 0 &&
      (outcome.side === 'buy'
        ? say.waitsToBuy({ ...waiting, held: bundleText(catalog, escrowOf(rest)) })
        : say.waitsToSell(waiting)),
    '',
    balanceAfter(viewing),
  );
  return {
    embeds: [{ title: rest.quantity > 0 ? say.placedTitle() : say.filledTitle(), description, color: COLORS.success }],
    rows: [
      [
        outcome.side === 'buy' && filled.quantity > 0 && (thing.kind === 'box' ? LINKS.boxes : cardButton(thing)),
        rest.quantity > 0 && { target: cancelRoute.to({ number }), label: say.cancelOrder() },
        MY_ORDERS,
        LINKS.market,
      ],
    ],
  };
}

export function filledScreen({ outcome }: Operation<Dealing>, viewing: Viewing): Screen {
  const { catalog } = viewing.player;
  const description = lines(dealingText(catalog, outcome), '', balanceAfter(viewing));
  return {
    embeds: [{ title: say.filledTitle(), description, color: COLORS.success }],
    rows: [[MY_ORDERS, LINKS.market]],
  };
}

export function endedScreen({ outcome: { orders } }: Operation<Returned>, viewing: Viewing): Screen {
  const told = orders.map((ended) => endedText(viewing.player.catalog, ended));
  const description = lines(joined(told, '\n', 3_400), '', balanceAfter(viewing));
  return {
    embeds: [{ title: say.endedTitle({ count: orders.length }), description, color: COLORS.brand }],
    rows: [[MY_ORDERS, LINKS.market]],
  };
}

export function ordersScreen({ player, orders, fills }: OwnOrders, locale: Locale, wantedPage: number): Screen {
  const { catalog, escrow, userId, version } = player;
  const listed = orders.map((order) => {
    const { quantity, remaining, number } = order;
    const progress = remaining < quantity && say.partFilled({ filled: quantity - remaining, quantity });
    const label = lotText(catalog, { ...order, quantity: remaining });
    const note = joined([progress, say.ends({ when: timeText(order.expiresAt) })], ' · ');
    return { line: lines(label, smallPrint(note)), choice: { value: String(number), label } };
  });
  const page = pageOfLines(
    locale,
    listed.map(({ line }) => line),
    wantedPage,
    LIMITS.openOrders,
  );
  const recent = fills.map((fill) =>
    joined(
      [(fill.buyerId === userId ? say.boughtAt : say.soldAt)(factsOfLot(catalog, fill)), timeText(fill.at)],
      ' · ',
    ),
  );
  return {
    embeds: [
      {
        title: say.ordersTitle({ count: orders.length, most: LIMITS.openOrders }),
        description:
          orders.length === 0
            ? say.noOrders()
            : lines(...page.entries, '', say.setAside({ held: bundleText(catalog, escrow) })),
        fields: recent.length > 0 ? [{ name: say.recentFills(), value: joined(recent, '\n', 1_000) }] : [],
        color: COLORS.brand,
      },
    ],
    rows: [
      {
        target: pickToCancelRoute.to({}),
        placeholder: say.pickToCancel(),
        choices: listed.map(({ choice }) => choice),
      },
      pager(page, (number) => ordersRoute.to({ page: number })),
      [
        orders.length > 0 && { target: cancelAllRoute.to({ version }), label: say.cancelAll(), style: 'danger' },
        catalog.current.market !== undefined && LINKS.market,
        LINKS.history,
      ],
    ],
  };
}
