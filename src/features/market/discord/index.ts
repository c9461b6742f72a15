import type { Catalog } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import { type Command, type CommandGroup, defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle, perform } from '../../../discord/feature.ts';
import { showOperation, type Viewing } from '../../../discord/operation-view.ts';
import { integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { illustrated } from '../../../discord/widgets/cards.ts';
import { marketRoute } from '../../../discord/widgets/links.ts';
import { heldNote, suggestThings } from '../../../discord/widgets/suggestions.ts';
import type { Done } from '../../../engine/game/action.ts';
import { locksOf } from '../../../engine/game/locks.ts';
import type { Pointer } from '../../../engine/game/lookup.ts';
import type { Player } from '../../../engine/game/player.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import { cachedFor } from '../../../kernel/lazy.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { playerOf } from '../../player/api.ts';
import { tradingSetting } from '../../trade/api.ts';
import {
  browse,
  cancelAll,
  cancelOrder,
  closingTask,
  endClosedOrders,
  endLapsedOrders,
  FILTERS,
  fillOperation,
  isMarketable,
  lapseTask,
  markTold,
  type OrderRequest,
  orderOperation,
  ownOrders,
  placeOrder,
  quoteOrder,
  type Returned,
  readBook,
  restOf,
  returnOperation,
  type Side,
  untoldNews,
} from '../api.ts';
import { say } from '../messages.ts';
import { bookScreen, cardAside, chartOf, listingScreen } from './book-views.ts';
import { explanations } from './explanations.ts';
import { endedScreen, filledScreen, orderForm, ordersScreen, placedScreen, quoteScreen } from './order-views.ts';
import {
  askRoute,
  bookRoute,
  cancelAllRoute,
  cancelRoute,
  formRoute,
  ordersRoute,
  pickBookRoute,
  pickToCancelRoute,
  placeRoute,
  quoteRoute,
} from './routes.ts';
import { dealingSummary, lotText, newsText } from './wording.ts';

const group: CommandGroup = {
  name: 'market',
  description: say.group(),
  help: {
    topic: 'together',
    isOfUse: ({ settings, catalog }) => tradingSetting.read(settings) === 'on' && catalog.current.market !== undefined,
  },
};

const marketablesOf = cachedFor(({ things }: Catalog): readonly Thing[] => things.filter(isMarketable));

const suggestAny: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  return suggestThings(player.catalog, typed, marketablesOf(player.catalog), (thing) => heldNote(player, thing));
};

/** With nothing typed, what the player has most of comes first. */
const suggestHeld: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  const { catalog, holdings } = player;
  const held = [...holdings].filter(([id]) => !locksOf(player).has(id)).sort((a, b) => b[1] - a[1]);
  const things = held.map(([id]) => catalog.get(id)).filter(isMarketable);
  return suggestThings(catalog, typed, things, (thing) => heldNote(player, thing));
};

function sideOf(text: string): Side {
  if (text !== 'buy' && text !== 'sell') throw outdated();
  return text;
}

function viewingOf({ playerName, locale }: Context, player: Player): Viewing {
  return { player, playerName, locale, page: 0 };
}

async function showQuote({ game, actor, joinedAt }: Context, request: OrderRequest): Promise<Screen> {
  return quoteScreen(await quoteOrder(game, { ...actor, joinedAt: joinedAt ?? null }, request));
}

async function showListing({ game, actor }: Context, wanted: string, page: number): Promise<Screen> {
  return listingScreen(
    await browse(game, actor, { filter: FILTERS.find((each) => each === wanted) ?? 'offered', page }),
  );
}

async function showBook(context: Context, item: Pointer): Promise<Screen> {
  const book = await readBook(context.game, context.actor, item);
  return illustrated(context, bookScreen(book), chartOf(book, context.locale), { isKept: true });
}

async function showOrders({ game, actor, locale }: Context, page: number): Promise<Screen> {
  return ordersScreen(await ownOrders(game, actor), locale, page);
}

function showEnded(context: Context, { operation, player }: Done<Returned>): Screen {
  return endedScreen(operation, viewingOf(context, player));
}

function orderCommand(side: Side): Command {
  return defineCommand({
    group,
    name: side,
    description: say[`${side}Command`](),
    options: {
      item: textOption(say.itemOption(), side === 'sell' ? suggestHeld : suggestAny),
      price: textOption(say[`${side}PriceOption`]()),
      quantity: optional(integerOption(say.quantityOption(), 1, LIMITS.orderQuantity)),
    },
    run: (context, { item, price, quantity = 1 }) =>
      showQuote(context, { side, item: { typed: item }, price, quantity }),
  });
}

export const feature: Feature = {
  commands: [
    defineCommand({
      group,
      name: 'browse',
      description: say.browseCommand(),
      options: { item: optional(textOption(say.itemOption(), suggestAny)) },
      run: (context, { item }) =>
        item === undefined ? showListing(context, 'offered', 0) : showBook(context, { typed: item }),
    }),
    orderCommand('buy'),
    orderCommand('sell'),
    defineCommand({
      group,
      name: 'orders',
      description: say.ordersCommand(),
      run: (context) => showOrders(context, 0),
    }),
  ],
  handlers: [
    handle(marketRoute, (context, { filter, page }) => showListing(context, filter, page)),
    handle(pickBookRoute, (context, _args, { picked }) => showBook(context, { ref: picked })),
    handle(bookRoute, (context, { thing }) => showBook(context, { ref: thing })),
    handle(askRoute, (_context, { side, thing }) => orderForm(sideOf(side), thing)),
    handle(formRoute, (context, { side, thing }, { inputs: { price = '', quantity } }) =>
      showQuote(context, { side: sideOf(side), item: { ref: thing }, price, quantity: { typed: quantity || '1' } }),
    ),
    handle(quoteRoute, (context, { side, price, thing }) =>
      showQuote(context, { side: sideOf(side), item: { ref: thing }, price, quantity: 1 }),
    ),
    handle(placeRoute, async (context, confirmed) => {
      const { game, actor, joinedAt } = context;
      const done = await placeOrder(
        game,
        { ...actor, joinedAt: joinedAt ?? null },
        { ...confirmed, side: sideOf(confirmed.side) },
      );
      return placedScreen(done.operation, viewingOf(context, done.player), done.repeated);
    }),
    handle(ordersRoute, (context, { page }) => showOrders(context, page)),
    handle(cancelRoute, async (context, order) =>
      showEnded(context, await cancelOrder(context.game, context.actor, order)),
    ),
    handle(pickToCancelRoute, async (context, _args, { picked }) =>
      showEnded(context, await cancelOrder(context.game, context.actor, { number: Number(picked) })),
    ),
    handle(cancelAllRoute, async (context, shown) =>
      showEnded(context, await cancelAll(context.game, context.actor, shown)),
    ),
  ],
  explanations,
  operationViews: [
    showOperation(orderOperation, {
      emoji: '🏷️',
      inStats: say.ordersInStats(),
      summary: ({ outcome }, { catalog }) =>
        restOf(outcome).quantity === 0
          ? dealingSummary(catalog, outcome)
          : say.orderSummary({ order: lotText(catalog, outcome) }),
      details: placedScreen,
    }),
    showOperation(fillOperation, {
      emoji: '🏷️',
      inStats: say.fillsInStats(),
      summary: ({ outcome }, { catalog }) => dealingSummary(catalog, outcome),
      details: filledScreen,
    }),
    showOperation(returnOperation, {
      emoji: '↩️',
      inStats: say.returnsInStats(),
      summary: (
        {
          outcome: {
            orders: [first, ...others],
          },
        },
        { catalog },
      ) =>
        first && others.length === 0
          ? say.endedSummary({ why: first.why, order: lotText(catalog, first) })
          : say.manyEndedSummary({ count: others.length + 1 }),
      details: endedScreen,
    }),
  ],
  performers: [
    perform(lapseTask, (task, { game }) => endLapsedOrders(game, task)),
    perform(closingTask, (task, { game }) => endClosedOrders(game, task)),
  ],
  cardAside,
  async news({ game, actor }) {
    const untold = await untoldNews(game, actor);
    return untold && { text: newsText(untold), markTold: () => markTold(game, actor, untold.through) };
  },
};
