import { defineCommand } from '../../../discord/command.ts';
import { memberOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import { heldNote, suggestThings } from '../../../discord/widgets/suggestions.ts';
import { findPlayer, playerOf } from '../../player/api.ts';
import { type FirstLine, offerable, tradingSetting } from '../api.ts';
import { say } from '../messages.ts';
import { invite, partnerFrom } from './screens.ts';

const suggestOwn: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  return suggestThings(player.catalog, typed, offerable(player, player), (thing) =>
    thing.kind === 'currency' ? '' : heldNote(player, thing),
  );
};

const suggestTheirs: Suggest = async (typed, { game, actor }, sibling) => {
  const [player, userId] = [await playerOf(game, actor), sibling('user')];
  const partner = userId === undefined ? undefined : await findPlayer(game, { guildId: actor.guildId, userId });
  return suggestThings(player.catalog, typed, offerable(player, partner), ({ id, kind }) =>
    partner && kind !== 'currency' ? say.theyHave({ count: partner.holdings.get(id) }) : '',
  );
};

function firstLine(typed: string | undefined, amount: string | undefined): FirstLine {
  return { thing: typed === undefined ? undefined : { typed }, amount };
}

export const commands = [
  defineCommand({
    name: 'trade',
    description: say.command(),
    help: { topic: 'together', isOfUse: ({ settings }) => tradingSetting.read(settings) === 'on' },
    audience: 'channel',
    options: {
      user: memberOption(say.userOption()),
      give: optional(textOption(say.giveOption(), suggestOwn)),
      'give-amount': optional(textOption(say.giveAmountOption())),
      get: optional(textOption(say.getOption(), suggestTheirs)),
      'get-amount': optional(textOption(say.getAmountOption())),
    },
    run: (context, { user, give, 'give-amount': giveAmount, get, 'get-amount': getAmount }) =>
      invite(context, {
        partner: partnerFrom(user),
        offered: firstLine(give, giveAmount),
        asked: firstLine(get, getAmount),
      }),
  }),
];
