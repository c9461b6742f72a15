import { explain } from '../../../discord/feature.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { spaced } from '../../../messages/text.ts';
import {
  badPrice,
  marketChanged,
  noMarket,
  noRoomForOrders,
  notMarketable,
  orderGone,
  tooFewToList,
  tooManyFills,
  tooManyOrders,
} from '../api.ts';
import { say } from '../messages.ts';
import { askButton, MY_ORDERS } from './routes.ts';
import { unitsText } from './wording.ts';

export const explanations = [
  explain(noMarket, () => notice(say.noMarket(), LINKS.shop)),
  explain(notMarketable, ({ thing }) => notice(say.notMarketable({ thing: nameOf(thing) }), LINKS.market)),
  explain(badPrice, ({ catalog, currency, most, quantity }) =>
    notice(
      say.badPrice({ quantity, least: unitsText(catalog, currency, 1), most: unitsText(catalog, currency, most) }),
    ),
  ),
  explain(tooFewToList, ({ player: { holdings, escrow }, thing }) => {
    const listed = escrow.get(thing.id);
    const held = say.tooFewToList({ count: holdings.get(thing.id), thing: nameOf(thing) });
    return notice(spaced(held, listed > 0 && say.alreadyListed({ count: listed })), LINKS.inventory, MY_ORDERS);
  }),
  explain(tooManyOrders, () => notice(say.tooManyOrders({ most: LIMITS.openOrders }), MY_ORDERS)),
  explain(tooManyFills, ({ most }) => notice(say.tooManyFills({ limit: LIMITS.fillsPerOrder, most }))),
  explain(noRoomForOrders, ({ used, total }) =>
    notice(say.noRoomForOrders({ used, total }), MY_ORDERS, LINKS.inventory),
  ),
  explain(marketChanged, ({ side, thing }) => notice(say.marketChanged(), askButton(side, thing), LINKS.market)),
  explain(orderGone, () => notice(say.orderGone(), MY_ORDERS, LINKS.history)),
];
