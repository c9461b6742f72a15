import { defineCommand } from '../../../discord/command.ts';
import { optional, textOption } from '../../../discord/options.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { findNamed } from '../../../engine/game/lookup.ts';
import { tableNote } from './lobby-view.ts';
import { showTable } from './screens.ts';

const tableOption = textOption('Which table to play at', async (typed, { game, actor }) => {
  const player = await game.player(actor);
  return suggestNamed(typed, player.catalog.current.deals, (deal) => tableNote(player, deal));
});

export const commands = [
  defineCommand({
    name: 'deal',
    description: 'Play Deal or No Deal against the banker',
    audience: 'channel',
    options: { table: optional(tableOption) },
    run: (context, { table }) =>
      showTable(context, ({ catalog }) =>
        table === undefined ? undefined : findNamed(table, catalog.current.deals, 'table'),
      ),
  }),
];
