import { userMention } from 'discord.js';
import { fold } from '../../core/names.ts';
import { defineCommand } from '../../discord/command.ts';
import type { Context } from '../../discord/context.ts';
import { type Feature, handle } from '../../discord/feature.ts';
import { memberOption, optional, type Suggest, textOption } from '../../discord/options.ts';
import type { Screen } from '../../discord/screen.ts';
import { inventoryRoute, LINKS } from '../../ui/links.ts';
import { suggestNamed } from '../../ui/lookup.ts';
import { notice } from '../../ui/notice.ts';
import { explanations } from './explanations.ts';
import { filterKey, groupsOf, heldThings } from './filter.ts';
import { EVERYTHING, type InventoryView, inventoryScreen, pickFilterRoute } from './views.ts';

async function showInventory({ game, actor }: Context, view: InventoryView): Promise<Screen> {
  if (view.user === '' || view.user === actor.userId)
    return inventoryScreen(await game.player(actor), { ...view, user: '' });
  const owner = await game.findPlayer({ guildId: actor.guildId, userId: view.user });
  if (owner) return inventoryScreen(owner, view);
  return notice(`${userMention(view.user)} has not played here yet. /shop gets them started.`, LINKS.inventory);
}

const suggestFilters: Suggest = async (typed, { game, actor }) => {
  const held = heldThings(await game.player(actor));
  const groups = [...new Set(held.flatMap(groupsOf))].map((name) => ({
    id: filterKey(name),
    name,
    foldedName: fold(name),
  }));
  return suggestNamed(typed, [...groups, ...held]);
};

export const inventory: Feature = {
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
  explanations,
  handlers: [
    handle(inventoryRoute, showInventory),
    handle(pickFilterRoute, (context, { user }, { picked }) =>
      showInventory(context, { user, filter: picked === EVERYTHING ? '' : picked, page: 0 }),
    ),
  ],
};
