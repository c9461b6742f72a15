import { defineCommand } from '../../../discord/command.ts';
import type { Feature } from '../../../discord/feature.ts';
import { memberOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import { suggestWithValues } from '../../../discord/widgets/suggestions.ts';
import { searchForm } from '../../../kernel/names.ts';
import { playerOf } from '../../player/api.ts';
import { filterKey, groupsAmong, heldThings } from '../api.ts';
import { say } from '../messages.ts';
import { handlers, showInventory } from './buttons.ts';
import { explanations } from './explanations.ts';
import { groupLabel } from './list-view.ts';

export { showInventory };

const suggestFilters: Suggest = async (typed, { game, actor, locale }) => {
  const held = heldThings(await playerOf(game, actor));
  const groups = groupsAmong(held).map((group) => {
    const name = groupLabel(group);
    return { id: group.key, name, foldedName: searchForm(locale.plain(name)) };
  });
  return suggestWithValues(typed, [...groups, ...held], (id) => id);
};

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'inventory',
      description: say.inventoryCommand(),
      help: { topic: 'things' },
      options: {
        user: optional(memberOption(say.userOption())),
        filter: optional(textOption(say.filterOption(), suggestFilters)),
      },
      run: (context, { user, filter = '' }) =>
        showInventory(context, { user: user?.id ?? '', filter: filterKey(filter), page: 0 }),
    }),
  ],
  handlers,
  explanations,
};
