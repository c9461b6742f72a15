import { defineCommand } from '../../../discord/command.ts';
import { booleanOption, integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import { pricesText } from '../../../discord/widgets/amounts.ts';
import { heldNote, suggestThings, suggestWaysToPay } from '../../../discord/widgets/suggestions.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { playerOf } from '../../player/api.ts';
import { open, openableBoxes, waysToPayFor } from '../api.ts';
import { say } from '../messages.ts';
import { boxesScreen } from './boxes-view.ts';
import { revealScreen } from './reveal.ts';

const suggestBoxes: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  return suggestThings(player.catalog, typed, openableBoxes(player), (box) =>
    player.holdings.get(box.id) > 0 ? heldNote(player, box) : pricesText(player.catalog, box.prices),
  );
};

const suggestPay: Suggest = async (typed, { game, actor }, sibling) => {
  const { catalog } = await playerOf(game, actor);
  return suggestWaysToPay(typed, catalog, waysToPayFor(catalog, sibling('box') ?? ''));
};

export const commands = [
  defineCommand({
    name: 'open',
    description: say.command(),
    help: { topic: 'start', isOfUse: ({ catalog }) => catalog.current.boxes.length > 0 },
    audience: 'channel',
    options: {
      box: optional(textOption(say.boxOption(), suggestBoxes)),
      count: optional(integerOption(say.countOption(), 1, LIMITS.boxesPerOpening)),
      instant: optional(booleanOption(say.instantOption())),
      pay: optional(textOption(say.payOption(), suggestPay)),
    },
    async run(context, { box, count, instant, pay }) {
      const { game, actor } = context;
      if (box === undefined) return boxesScreen(await playerOf(game, actor), 0);
      return revealScreen(context, await open(game, actor, { box, count, pay }), instant);
    },
  }),
];
