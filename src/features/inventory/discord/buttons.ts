import type { Thing } from '../../../catalog/model.ts';
import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { withArt } from '../../../discord/widgets/cards.ts';
import { cardRoute, inventoryRoute, LINKS } from '../../../discord/widgets/links.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { thingAt } from '../../../engine/game/lookup.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Count } from '../../../engine/game/typed-amount.ts';
import type { Text } from '../../../messages/text.ts';
import { playerOf } from '../../player/api.ts';
import { type ShownSale, sellShown } from '../../selling/api.ts';
import { soldNote } from '../../selling/discord/index.ts';
import { choosePet, inventoryOf, setLock } from '../api.ts';
import { say } from '../messages.ts';
import { cardScreen } from './card-view.ts';
import { EVERYTHING, type InventoryView, inventoryScreen, viewHolding } from './list-view.ts';
import * as routes from './routes.ts';

/** The list, or with `picked` the card of one thing on it. */
export async function showInventory(context: Context, asked: InventoryView, picked?: string): Promise<Screen> {
  const { game, actor } = context;
  const view = asked.user === actor.userId ? { ...asked, user: '' } : asked;
  const thing = picked === undefined ? undefined : { ref: picked };
  const found = await inventoryOf(game, actor, { userId: view.user || undefined, thing });
  if (!found) return notice(say.notPlayed({ user: userText(view.user) }), LINKS.inventory);
  return found.thing ? showCard(context, found.owner, found.thing, view) : inventoryScreen(found.owner, view);
}

async function showCard(
  context: Context,
  owner: Player,
  thing: Thing,
  view: InventoryView,
  note?: Text,
): Promise<Screen> {
  const screen = cardScreen(owner, thing, view, note);
  return owner.holdings.get(thing.id) > 0 ? withArt(context, screen, owner.catalog, thing) : screen;
}

function ownCard(context: Context, player: Player, ref: string, note?: Text): Promise<Screen> {
  const thing = thingAt(player.catalog, ref);
  return showCard(context, player, thing, viewHolding(player, thing), note);
}

async function sell(context: Context, shown: ShownSale<Count>): Promise<Screen> {
  const done = await sellShown(context.game, context.actor, shown);
  return ownCard(context, done.player, shown.thing, soldNote(done));
}

export const handlers = [
  handle(inventoryRoute, (context, view) => showInventory(context, view)),
  handle(routes.pickFilterRoute, (context, { user }, { picked }) =>
    showInventory(context, { user, filter: picked === EVERYTHING ? '' : picked, page: 0 }),
  ),
  handle(routes.pickCardRoute, (context, view, { picked }) => showInventory(context, view, picked)),
  handle(cardRoute, async (context, { thing }) => ownCard(context, await playerOf(context.game, context.actor), thing)),
  handle(routes.sellHereRoute, sell),
  handle(routes.askSaleRoute, (_context, args) => ({
    target: routes.typedSaleRoute.to(args),
    title: say.saleTitle(),
    inputs: [{ name: 'quantity', label: say.quantityLabel() }],
  })),
  handle(routes.typedSaleRoute, (context, args, { inputs }) =>
    sell(context, { ...args, quantity: { typed: inputs.quantity } }),
  ),
  handle(routes.lockRoute, async (context, { thing, locked }) => {
    const { player } = await setLock(context.game, context.actor, { item: { ref: thing }, locked: locked === 1 });
    return ownCard(context, player, thing, locked ? say.locked() : say.unlocked());
  }),
  handle(routes.activatePetRoute, async (context, { thing }) => {
    const { player } = await choosePet(context.game, context.actor, { pet: { ref: thing } });
    return ownCard(context, player, thing, say.petChosen());
  }),
];
