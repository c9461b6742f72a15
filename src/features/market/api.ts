import type { Hooks } from '../../engine/game/hooks.ts';
import { reactTo } from '../../engine/game/reactions.ts';
import { pauseOperation } from '../limits/api.ts';
import { noticeNews } from './news.ts';
import { lapseAt } from './orders.ts';
import { deleteOrders, forgetTrader } from './store.ts';
import { marketFills, marketOrders } from './tables.ts';

export {
  type Book,
  browse,
  FILTERS,
  type Filter,
  isMarketOpen,
  type Listing,
  type OwnOrders,
  ownOrders,
  pricesOf,
  readBook,
} from './browsing.ts';
export {
  cancelAll,
  cancelOrder,
  closingOf,
  endClosedOrders,
  endLapsedOrders,
  endsOrders,
  removalOfOrders,
} from './ending.ts';
export type { Side } from './matching.ts';
export { markTold, type Tiding, type Untold, untoldNews } from './news.ts';
export {
  closingTask,
  type Dealing,
  type Ended,
  escrowOf,
  fillOperation,
  isMarketable,
  type Lot,
  lapseTask,
  type Order,
  orderOperation,
  type Placed,
  type Returned,
  releasedBy,
  restOf,
  returnOperation,
  totalOf,
} from './orders.ts';
export { type Confirmed, type OrderRequest, placeOrder, type Quote, quoteOrder } from './placing.ts';
export { type Level, proceedsOf } from './prices.ts';
export * from './refusals.ts';
export { auditMarket, type MarketStats, marketStats } from './reports.ts';
export { marketOf } from './rules.ts';

export const hooks: Hooks = {
  reactions: [
    reactTo(pauseOperation, ({ player }) =>
      player.escrow.isEmpty ? undefined : { tasks: [lapseAt(player, player.now)] },
    ),
  ],
  notice: noticeNews,
  exportData: ({ catalog, escrow }) => ({ escrow: catalog.written(escrow) }),
  personalTables: [
    {
      table: marketOrders,
      users: [marketOrders.userId],
      erase: (tx, rows, { guildId }) => deleteOrders(tx, guildId, rows),
    },
    { table: marketFills, users: [marketFills.buyerId, marketFills.sellerId], erase: forgetTrader },
  ],
};
