import { userMention } from 'discord.js';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { memberOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { collectionRoute, LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { findNamed } from '../../../engine/game/lookup.ts';
import type { Player } from '../../../engine/game/player.ts';
import { albumOf } from '../album.ts';
import { albumRoute, pickSectionRoute, sectionRoute } from './routes.ts';
import { albumScreen, sectionScreen } from './views.ts';

/** Looking at someone else's collection does not enrol them. */
async function show({ game, actor }: Context, userId: string, view: (owner: Player) => Screen): Promise<Screen> {
  const owner = await (userId === actor.userId ? game.player(actor) : game.findPlayer({ ...actor, userId }));
  if (owner) return view(owner);
  return notice(`${userMention(userId)} has no collection here yet. /shop gets them started.`, LINKS.collection);
}

/** A section that has left the catalog gives way to the whole album. */
function showSection(context: Context, user: string, id: string, page: number): Promise<Screen> {
  return show(context, user, (owner) => {
    const section = albumOf(owner.catalog).sections.find((each) => each.id === id);
    return section ? sectionScreen(owner, section, page) : albumScreen(owner, 0);
  });
}

const suggestSections: Suggest = async (typed, { game, actor }) =>
  suggestNamed(typed, albumOf((await game.player(actor)).catalog).sections);

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'collection',
      description: 'See what you have collected, and where to find the rest',
      audience: 'channel',
      options: {
        user: optional(memberOption('Whose collection (default: yours)')),
        set: optional(textOption('A rarity or a tag, to see what it is missing', suggestSections)),
      },
      run: (context, { user, set }) =>
        show(context, user?.id ?? context.actor.userId, (owner) =>
          set === undefined
            ? albumScreen(owner, 0)
            : sectionScreen(owner, findNamed(set, albumOf(owner.catalog).sections, 'set'), 0),
        ),
    }),
  ],
  handlers: [
    handle(collectionRoute, async ({ game, actor }) => ({
      ...albumScreen(await game.player(actor), 0),
      placement: 'new',
    })),
    handle(albumRoute, (context, { user, page }) => show(context, user, (owner) => albumScreen(owner, page))),
    handle(sectionRoute, (context, { user, page, section }) => showSection(context, user, section, page)),
    handle(pickSectionRoute, (context, { user }, { picked }) => showSection(context, user, picked, 0)),
  ],
};
