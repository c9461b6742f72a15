import { defineCommand } from '../../../discord/command.ts';
import type { Feature } from '../../../discord/feature.ts';
import { memberOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { fold } from '../../../kernel/names.ts';
import { filterKey, groupsOf, heldThings } from '../filter.ts';
import { handlers, showInventory } from './buttons.ts';
import { explanations } from './explanations.ts';

const suggestFilters: Suggest = async (typed, { game, actor }) => {
  const held = heldThings(await game.player(actor));
  const groups = [...new Set(held.flatMap(groupsOf))].map((name) => ({
    id: filterKey(name),
    name,
    foldedName: fold(name),
  }));
  return suggestNamed(typed, [...groups, ...held]);
};

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'inventory',
      description: 'See what you own',
      options: {
        user: optional(memberOption('Whose inventory (default: yours)')),
        filter: optional(textOption('A kind, a rarity, a tag or part of a name', suggestFilters)),
      },
      run: (context, { user, filter = '' }) =>
        showInventory(context, { user: user?.id ?? '', filter: filterKey(filter), page: 0 }),
    }),
  ],
  handlers,
  explanations,
};
