import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { memberOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { collectionRoute, LINKS } from '../../../discord/widgets/links.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { playerOf } from '../../player/api.ts';
import { albumOf, type CollectionQuery, collectionOf, missingOf } from '../api.ts';
import { say } from '../messages.ts';
import { albumRoute, albumScreen, pickSectionRoute, sectionRoute, sectionScreen } from './views.ts';

async function show({ game, actor }: Context, query: CollectionQuery, page = 0): Promise<Screen> {
  const collection = await collectionOf(game, actor, query);
  if (!collection) return notice(say.neverPlayed({ user: userText(query.userId) }), LINKS.collection);
  const { owner, section } = collection;
  if (section) return sectionScreen(owner, section, await missingOf(game, owner, section, page));
  // A section that has left the catalog gives way to the album's first page.
  return albumScreen(owner, query.section ? 0 : page);
}

const suggestSections: Suggest = async (typed, { game, actor }) => {
  const { catalog } = await playerOf(game, actor);
  const { whole, rarities, sets } = albumOf(catalog);
  return suggestNamed(typed, [whole, ...rarities, ...sets]);
};

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'collection',
      description: say.command(),
      audience: 'channel',
      options: {
        user: optional(memberOption(say.userOption())),
        set: optional(textOption(say.setOption(), suggestSections)),
      },
      run: (context, { user, set }) =>
        show(context, {
          userId: user?.id ?? context.actor.userId,
          section: set === undefined ? undefined : { typed: set },
        }),
    }),
  ],
  handlers: [
    handle(collectionRoute, async (context) => ({
      ...(await show(context, { userId: context.actor.userId })),
      placement: 'new',
    })),
    handle(albumRoute, (context, { user, page }) => show(context, { userId: user }, page)),
    handle(sectionRoute, (context, { user, page, section }) =>
      show(context, { userId: user, section: { ref: section } }, page),
    ),
    handle(pickSectionRoute, (context, { user }, { picked }) =>
      show(context, { userId: user, section: { ref: picked } }),
    ),
  ],
};
