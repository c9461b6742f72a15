import { userMention } from 'discord.js';
import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { cardRoute, inventoryRoute, LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { thingAt } from '../../../engine/game/lookup.ts';
import type { Player } from '../../../engine/game/player.ts';
import { typedCount } from '../../../engine/game/typed-amount.ts';
import { type ShownSale, sellShown } from '../../selling/api.ts';
import { soldNote } from '../../selling/discord/index.ts';
import { choosePet, lockOperation, petOperation, setLock } from '../rules.ts';
import { cardScreen } from './card-view.ts';
import { EVERYTHING, type InventoryView, inventoryScreen, viewHolding } from './list-view.ts';
import * as routes from './routes.ts';

/** The list, or with `picked` the card of one thing on it. */
export async function showInventory({ game, actor }: Context, asked: InventoryView, picked?: string): Promise<Screen> {
  const view = asked.user === actor.userId ? { ...asked, user: '' } : asked;
  const owner = await (view.user === '' ? game.player(actor) : game.findPlayer({ ...actor, userId: view.user }));
  if (!owner)
    return notice(`${userMention(view.user)} has not played here yet. /shop gets them started.`, LINKS.inventory);
  return picked === undefined ? inventoryScreen(owner, view) : cardScreen(owner, thingAt(owner.catalog, picked), view);
}

function ownCard(player: Player, ref: string, note?: string): Screen {
  const thing = thingAt(player.catalog, ref);
  return cardScreen(player, thing, viewHolding(player, thing), note);
}

async function sell({ game, actor }: Context, shown: ShownSale): Promise<Screen> {
  const done = await sellShown(game, actor, shown);
  return ownCard(done.player, shown.thing, soldNote(done));
}

export const handlers = [
  handle(inventoryRoute, (context, view) => showInventory(context, view)),
  handle(routes.pickFilterRoute, (context, { user }, { picked }) =>
    showInventory(context, { user, filter: picked === EVERYTHING ? '' : picked, page: 0 }),
  ),
  handle(routes.pickCardRoute, (context, view, { picked }) => showInventory(context, view, picked)),
  handle(cardRoute, async ({ game, actor }, { thing }) => ownCard(await game.player(actor), thing)),
  handle(routes.sellHereRoute, sell),
  handle(routes.askSaleRoute, (_context, args) => ({
    target: routes.typedSaleRoute.to(args),
    title: 'Sell how many?',
    inputs: [{ name: 'quantity', label: 'Quantity' }],
  })),
  handle(routes.typedSaleRoute, (context, args, { inputs }) =>
    sell(context, { ...args, quantity: typedCount(inputs.quantity) }),
  ),
  handle(routes.lockRoute, async ({ game, actor }, { thing, locked }) => {
    const done = await game.act(actor, {
      kind: lockOperation,
      decide: (player) => setLock(player, thingAt(player.catalog, thing), locked === 1),
    });
    return ownCard(done.player, thing, locked ? '🔒 Locked. It will not be sold, used or spent.' : '🔓 Unlocked.');
  }),
  handle(routes.activatePetRoute, async ({ game, actor }, { thing }) => {
    const done = await game.act(actor, {
      kind: petOperation,
      decide: (player) => choosePet(player, thingAt(player.catalog, thing)),
    });
    return ownCard(done.player, thing, '⭐ This is now your active pet.');
  }),
];
