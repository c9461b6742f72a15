import type { Context } from '../../../../discord/context.ts';
import { quantityText } from '../../../../discord/legacy/amounts.ts';
import { grouped } from '../../../../discord/legacy/text.ts';
import type { Member } from '../../../../discord/member.ts';
import { memberOption, type Suggest, textOption } from '../../../../discord/options.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { suggestNamed } from '../../../../discord/widgets/suggestions.ts';
import { findNamed } from '../../../../engine/game/lookup.ts';
import { grant, grantOperation, take, takeOperation } from '../../goods/rules.ts';
import { notAPerson } from '../../refusals.ts';
import { actOn, playerFor } from '../../service.ts';
import { defineAdminCommand } from '../access.ts';
import { adjustedScreen } from './views.ts';

const ADJUSTMENTS = { grant: [grantOperation, grant], take: [takeOperation, take] } as const;

const AMOUNT = textOption('How many or how much, such as 3 or 7.99');

async function adjust(
  { game, actor }: Context,
  verb: keyof typeof ADJUSTMENTS,
  { user, item, amount }: { user: Member; item: string; amount: string },
): Promise<Screen> {
  if (user.isBot) throw notAPerson();
  if (verb === 'take') await playerFor(game, actor, user.id);
  const [kind, rule] = ADJUSTMENTS[verb];
  const done = await actOn(
    game,
    actor,
    user.id,
    { kind, decide: (player) => rule(player, findNamed(item, player.catalog.things, 'itemOrCurrency'), amount) },
    ({ amounts }, operation) => ({ kind: verb, user: user.id, operation, amounts }),
  );
  return adjustedScreen(verb, done);
}

const suggestAnything: Suggest = async (typed, { game, actor }) =>
  suggestNamed(typed, (await game.player(actor)).catalog.things, ({ kind, retired }) =>
    retired ? `retired ${kind}` : kind,
  );

const suggestHeld: Suggest = async (typed, context, sibling) => {
  const userId = sibling('user');
  if (userId === undefined) return suggestAnything(typed, context, sibling);
  const player = await context.game.findPlayer({ guildId: context.actor.guildId, userId });
  if (!player) return [];
  const { catalog, holdings } = player;
  return suggestNamed(
    typed,
    holdings.ids.map((id) => catalog.get(id)),
    ({ id, kind }) =>
      `has ${kind === 'currency' ? quantityText(catalog, id, holdings.get(id)) : grouped(holdings.get(id))}`,
  );
};

export const commands = [
  defineAdminCommand({
    name: 'grant',
    description: 'Give a player money or things',
    options: { user: memberOption('To whom'), item: textOption('What to give', suggestAnything), amount: AMOUNT },
    run: (context, values) => adjust(context, 'grant', values),
  }),
  defineAdminCommand({
    name: 'take',
    description: 'Take money or things from a player',
    options: { user: memberOption('From whom'), item: textOption('What to take', suggestHeld), amount: AMOUNT },
    run: (context, values) => adjust(context, 'take', values),
  }),
];
