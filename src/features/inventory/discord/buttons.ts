import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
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
export async function showInventory({ game, actor }: Context, asked: InventoryView, picked?: string): Promise<Screen> {
  const view = asked.user === actor.userId ? { ...asked, user: '' } : asked;
  const thing = picked === undefined ? undefined : { ref: picked };
  const found = await inventoryOf(game, actor, { userId: view.user || undefined, thing });
  if (!found) return notice(say.notPlayed({ user: userText(view.user) }), LINKS.inventory);
  return found.thing ? cardScreen(found.owner, found.thing, view) : inventoryScreen(found.owner, view);
}

function ownCard(player: Player, ref: string, note?: Text): Screen {
  const thing = thingAt(player.catalog, ref);
  return cardScreen(player, thing, viewHolding(player, thing), note);
}

async function sell({ game, actor }: Context, shown: ShownSale<Count>): Promise<Screen> {
  const done = await sellShown(game, actor, shown);
  return ownCard(done.player, shown.thing, soldNote(done));
}

export const handlers = [
  handle(inventoryRoute, (context, view) => showInventory(context, view)),
  handle(routes.pickFilterRoute, (context, { user }, { picked }) =>
    showInventory(context, { user, filter: picked === EVERYTHING ? '' : picked, page: 0 }),
  ),
  handle(routes.pickCardRoute, (context, view, { picked }) => showInventory(context, view, picked)),
  handle(cardRoute, async ({ game, actor }, { thing }) => ownCard(await playerOf(game, actor), thing)),
  handle(routes.sellHereRoute, sell),
  handle(routes.askSaleRoute, (_context, args) => ({
    target: routes.typedSaleRoute.to(args),
    title: say.saleTitle(),
    inputs: [{ name: 'quantity', label: say.quantityLabel() }],
  })),
  handle(routes.typedSaleRoute, (context, args, { inputs }) =>
    sell(context, { ...args, quantity: { typed: inputs.quantity } }),
  ),
  handle(routes.lockRoute, async ({ game, actor }, { thing, locked }) => {
    const { player } = await setLock(game, actor, { item: { ref: thing }, locked: locked === 1 });
    return ownCard(player, thing, locked ? say.locked() : say.unlocked());
  }),
  handle(routes.activatePetRoute, async ({ game, actor }, { thing }) => {
    const { player } = await choosePet(game, actor, { pet: { ref: thing } });
    return ownCard(player, thing, say.petChosen());
  }),
];
