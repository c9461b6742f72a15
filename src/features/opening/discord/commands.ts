import { defineCommand } from '../../../discord/command.ts';
import { pricesText } from '../../../discord/legacy/amounts.ts';
import { grouped } from '../../../discord/legacy/text.ts';
import { booleanOption, integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { findNamed } from '../../../engine/game/lookup.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { canPayToOpen } from '../fee-rules.ts';
import { heldBoxes } from '../rules.ts';
import { open } from '../service.ts';
import { boxesScreen } from './boxes-view.ts';
import { orderPaidIn, payOption } from './paying.ts';
import { revealScreen } from './reveal.ts';

const suggestBoxes: Suggest = async (typed, { game, actor }) => {
  const player = await game.player(actor);
  const { catalog, holdings } = player;
  const payable = catalog.current.boxes.filter((box) => canPayToOpen(player, box));
  return suggestNamed(typed, new Set([...heldBoxes(player).map(({ box }) => box), ...payable]), (box) =>
    holdings.get(box.id) > 0 ? `you have ${grouped(holdings.get(box.id))}` : pricesText(catalog, box.prices),
  );
};

export const commands = [
  defineCommand({
    name: 'open',
    description: 'Open your boxes',
    audience: 'channel',
    options: {
      box: optional(textOption('Which box', suggestBoxes)),
      count: optional(integerOption('How many (default 1)', 1, LIMITS.boxesPerOpening)),
      instant: optional(booleanOption('Skip the animation and the picture')),
      pay: payOption,
    },
    async run(context, { box, count = 1, instant, pay }) {
      const { game, actor } = context;
      if (box === undefined) return boxesScreen(await game.player(actor), 0);
      const done = await open(game, actor, (player) => [
        orderPaidIn(player, findNamed(box, player.catalog.every('box'), 'box'), count, pay),
      ]);
      return revealScreen(context, done, instant);
    },
  }),
];
