import { memberOption, type Suggest, textOption } from '../../../../discord/options.ts';
import { quantityText } from '../../../../discord/widgets/amounts.ts';
import { suggestThings } from '../../../../discord/widgets/suggestions.ts';
import { figure } from '../../../../messages/text.ts';
import { findPlayer, serverOf } from '../../../player/api.ts';
import { cancelOrders, grant, take } from '../../api.ts';
import { say } from '../../messages.ts';
import { defineAdminCommand, handleAsAdmin } from '../access.ts';
import { cancelOrdersRoute } from '../routes.ts';
import { adjustedScreen, ordersCancelledScreen } from './views.ts';

const AMOUNT = textOption(say.amountOption());

const suggestAnything: Suggest = async (typed, { game, actor }) => {
  const { catalog } = await serverOf(game, actor);
  return suggestThings(catalog, typed, catalog.things, ({ kind, retired }) =>
    (retired ? say.retiredNote : say.kindNote)({ kind }),
  );
};

const suggestHeld: Suggest = async (typed, context, sibling) => {
  const userId = sibling('user');
  if (userId === undefined) return suggestAnything(typed, context, sibling);
  const player = await findPlayer(context.game, { guildId: context.actor.guildId, userId });
  if (!player) return [];
  const { catalog } = player;
  // What is all in escrow is offered too, as the refusal leads to it.
  const holdings = player.holdings.plus(player.escrow);
  return suggestThings(
    catalog,
    typed,
    holdings.ids.map((id) => catalog.get(id)),
    ({ id, kind }) =>
      say.heldNote({
        amount: kind === 'currency' ? quantityText(catalog, id, holdings.get(id)) : figure(holdings.get(id)),
      }),
  );
};

export const commands = [
  defineAdminCommand({
    name: 'grant',
    description: say.grantCommand(),
    options: {
      user: memberOption(say.grantUserOption()),
      item: textOption(say.grantItemOption(), suggestAnything),
      amount: AMOUNT,
    },
    run: async ({ game, actor }, goods) => adjustedScreen('granted', await grant(game, actor, goods)),
  }),
  defineAdminCommand({
    name: 'take',
    description: say.takeCommand(),
    options: {
      user: memberOption(say.takeUserOption()),
      item: textOption(say.takeItemOption(), suggestHeld),
      amount: AMOUNT,
    },
    run: async ({ game, actor }, goods) => adjustedScreen('took', await take(game, actor, goods)),
  }),
];

export const handlers = [
  handleAsAdmin(cancelOrdersRoute, async ({ game, actor }, shown) =>
    ordersCancelledScreen(await cancelOrders(game, actor, shown)),
  ),
];
