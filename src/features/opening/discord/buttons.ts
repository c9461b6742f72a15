import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { boxesRoute, buyAndOpenRoute, openPurchaseRoute } from '../../../discord/widgets/links.ts';
import { openAtFeeRoute } from '../../../discord/widgets/open-buttons.ts';
import type { Done } from '../../../engine/game/action.ts';
import type { Player } from '../../../engine/game/player.ts';
import { buyNow } from '../../cart/api.ts';
import { playerOf } from '../../player/api.ts';
import { showProduct } from '../../shop/discord/index.ts';
import { canPayToOpen, type Opening, openAgain, openHeld, openPurchase, openShown, pastOpening } from '../api.ts';
import { boxesScreen } from './boxes-view.ts';
import { revealScreen, takeOver } from './reveal.ts';
import { openAgainRoute, openHeldRoute, openPickedRoute, openSomeRoute, revealRoute } from './routes.ts';

function revealFromList(context: Context, done: Done<Opening>): Screen {
  return { ...revealScreen(context, done), behind: boxesScreen(done.player, 0) };
}

/** What the pressed message becomes, with the new balance and buttons that open once more. */
async function refreshed(context: Context, player: Player, ref: string): Promise<Screen> {
  const box = player.catalog.findByRef(ref);
  return box?.kind === 'box' && canPayToOpen(player, box) ? showProduct(context, player, ref) : boxesScreen(player, 0);
}

export const handlers = [
  handle(openAtFeeRoute, async (context, order) => {
    const done = await openShown(context.game, context.actor, order);
    const behind = await refreshed(context, done.player, order.box);
    return { ...revealScreen(context, done), behind };
  }),
  // Two actions that each happen once. Cut short between them, the player has the box.
  handle(buyAndOpenRoute, async (context, order) => {
    const { game, actor } = context;
    const { operation: receipt } = await buyNow(game, actor, order);
    const done = await openPurchase(game, actor, receipt.number);
    return { ...revealScreen(context, done), behind: await showProduct(context, done.player, order.thing) };
  }),
  handle(boxesRoute, async ({ game, actor }, { page }) => boxesScreen(await playerOf(game, actor), page)),
  handle(openPickedRoute, async (context, { version }, { picked }) =>
    revealFromList(context, await openShown(context.game, context.actor, { version, box: picked, count: 1 })),
  ),
  handle(openSomeRoute, async (context, order) =>
    revealFromList(context, await openShown(context.game, context.actor, order)),
  ),
  handle(openHeldRoute, async (context, shown) =>
    revealFromList(context, await openHeld(context.game, context.actor, shown)),
  ),
  handle(openPurchaseRoute, async (context, { receipt }) =>
    revealScreen(context, await openPurchase(context.game, context.actor, receipt)),
  ),
  handle(openAgainRoute, async (context, { opening, instant }) =>
    revealScreen(context, await openAgain(context.game, context.actor, opening), instant === 1),
  ),
  handle(revealRoute, async (context, { opening, page, instant }) => {
    const { game, actor } = context;
    const [operation, player] = await Promise.all([pastOpening(game, actor, opening), playerOf(game, actor)]);
    return takeOver(context, { operation, player, instant: instant === 1 }, page);
  }),
];
