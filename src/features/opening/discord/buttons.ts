import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { boxesRoute, openPurchaseRoute } from '../../../discord/widgets/links.ts';
import type { Player } from '../../../engine/game/player.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import type { Order } from '../roll.ts';
import { ordersAmong } from '../rules.ts';
import { open, openAgain, openPurchase, pastOpening } from '../service.ts';
import { boxesScreen } from './boxes-view.ts';
import { openAtFee } from './paying.ts';
import { revealScreen, takeOver } from './reveal.ts';
import { openAgainRoute, openHeldRoute, openPickedRoute, openSomeRoute, revealRoute } from './routes.ts';

function orderOf(ref: string, count: number): (player: Player) => Order[] {
  return ({ catalog }) => {
    const box = catalog.findByRef(ref);
    if (box?.kind !== 'box') throw outdated();
    return [{ box, count }];
  };
}

async function openFromList(context: Context, intent: string, choose: (player: Player) => Order[]): Promise<Screen> {
  const done = await open(context.game, context.actor, choose, intent);
  return { ...revealScreen(context, done), behind: boxesScreen(done.player, 0) };
}

export const handlers = [
  openAtFee,
  handle(boxesRoute, async ({ game, actor }, { page }) => boxesScreen(await game.player(actor), page)),
  handle(openPickedRoute, (context, { version }, { picked }) =>
    openFromList(context, `at-${version}:${picked}:1`, orderOf(picked, 1)),
  ),
  handle(openSomeRoute, (context, { version, box, count }) =>
    openFromList(context, `at-${version}:${box}:${count}`, orderOf(box, count)),
  ),
  handle(openHeldRoute, (context, { version }) =>
    openFromList(context, `at-${version}`, (player) => ordersAmong(player, player.holdings)),
  ),
  handle(openPurchaseRoute, async (context, { receipt }) =>
    revealScreen(context, await openPurchase(context.game, context.actor, receipt)),
  ),
  handle(openAgainRoute, async (context, { opening, instant }) =>
    revealScreen(context, await openAgain(context.game, context.actor, opening), instant === 1),
  ),
  handle(revealRoute, async (context, { opening, page, instant }) => {
    const { game, actor } = context;
    const [operation, player] = await Promise.all([pastOpening(game, actor, opening), game.player(actor)]);
    return takeOver(context, { operation, player, instant: instant === 1 }, page);
  }),
];
