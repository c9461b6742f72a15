import type { Catalog } from '../../../catalog/catalog.ts';
import { defineCommand } from '../../../discord/command.ts';
import { grouped } from '../../../discord/legacy/text.ts';
import { memberOption, optional, type Suggest, type Suggestion, textOption } from '../../../discord/options.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { findNamed } from '../../../engine/game/lookup.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Side } from '../offer.ts';
import { amountAlone } from '../refusals.ts';
import { type Line, typedLine } from '../rules.ts';
import { offerable } from '../side-rules.ts';
import { invite, partnerFrom } from './screens.ts';

function suggestions(typed: string, viewer: Player, giver: Player | undefined, verb: string): Suggestion[] {
  return suggestNamed(typed, offerable(viewer, giver), ({ id, kind }) =>
    giver && kind !== 'currency' ? `${verb} ${grouped(giver.holdings.get(id))}` : '',
  );
}

const suggestOwn: Suggest = async (typed, { game, actor }) => {
  const player = await game.player(actor);
  return suggestions(typed, player, player, 'you have');
};

const suggestTheirs: Suggest = async (typed, { game, actor }, sibling) => {
  const userId = sibling('user');
  const partner = userId === undefined ? undefined : await game.findPlayer({ guildId: actor.guildId, userId });
  return suggestions(typed, await game.player(actor), partner, 'they have');
};

function linesOf(catalog: Catalog, side: Side, name: string | undefined, amount: string | undefined): Line[] {
  if (name !== undefined) return [typedLine(side, findNamed(name, catalog.things, 'itemOrCurrency'), amount)];
  if (amount !== undefined) throw amountAlone({ side });
  return [];
}

export const commands = [
  defineCommand({
    name: 'trade',
    description: 'Offer another player a swap or a gift',
    audience: 'channel',
    options: {
      user: memberOption('With whom'),
      give: optional(textOption('What you give (more can be added afterwards)', suggestOwn)),
      'give-amount': optional(textOption('How many or how much you give, such as 3 or 7.99')),
      get: optional(textOption('What you ask for (leave it out for a gift)', suggestTheirs)),
      'get-amount': optional(textOption('How many or how much you ask for')),
    },
    run: async (context, { user, give, 'give-amount': giveAmount, get, 'get-amount': getAmount }) =>
      invite(context, {
        ...partnerFrom(user),
        lines: (catalog) => [
          ...linesOf(catalog, 'offered', give, giveAmount),
          ...linesOf(catalog, 'asked', get, getAmount),
        ],
      }),
  }),
];
