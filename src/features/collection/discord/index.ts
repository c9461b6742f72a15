import type { Thing } from '../../../catalog/model.ts';
import { withAsides, withCardAsides } from '../../../discord/asides.ts';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { memberOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { withCard } from '../../../discord/widgets/cards.ts';
import { collectionRoute, LINKS } from '../../../discord/widgets/links.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { heldNote, searchedIn, suggestNamed, suggestThings } from '../../../discord/widgets/suggestions.ts';
import { byRarity } from '../../../discord/widgets/things.ts';
import { joined } from '../../../messages/text.ts';
import { playerOf } from '../../player/api.ts';
import { claimSet } from '../../sets/api.ts';
import { alreadyClaimedScreen, claimedScreen, claimSetRoute, setRoute } from '../../sets/discord/index.ts';
import { albumOf, type CollectionQuery, cardFacts, collectionOf, missingOf } from '../api.ts';
import { say } from '../messages.ts';
import { cardScreen } from './card-view.ts';
import { albumRoute, pickSectionRoute, sectionRoute, sheetRoute } from './routes.ts';
import { albumScreen, sectionScreen } from './views.ts';

async function show(context: Context, query: CollectionQuery, page = 0, sheet = 0): Promise<Screen> {
  const { game, actor } = context;
  const collection = await collectionOf(game, actor, query);
  if (!collection) return notice(say.neverPlayed({ user: userText(query.userId) }), LINKS.collection);
  const { owner, section } = collection;
  if (section) return sectionScreen(context, { owner, section }, await missingOf(game, owner, section, page), sheet);
  // A section that has left the catalog gives way to the album's first page.
  return albumScreen(context.locale, owner, query.section ? 0 : page, owner.userId === actor.userId);
}

async function claimReward(context: Context, shown: { set: string; fingerprint: string }): Promise<Screen> {
  const { game, actor, playerName, locale } = context;
  const { operation, player, repeated } = await claimSet(game, actor, shown);
  if (repeated) return alreadyClaimedScreen(operation.outcome);
  const receipt = claimedScreen(operation, { player, playerName, locale, page: 0 });
  return {
    ...withAsides(receipt, context.overview.asides, { operation, player }),
    behind: await show(context, { userId: actor.userId, section: { set: shown.set } }),
  };
}

const suggestSections: Suggest = async (typed, { game, actor, locale }) => {
  const { catalog } = await playerOf(game, actor);
  const { whole, rarities, sets } = albumOf(catalog);
  return suggestNamed(typed, [searchedIn(locale, whole), ...rarities, ...sets]);
};

/** With nothing typed, a player most likely wants to show something of their own. */
const suggestCards: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  const { catalog, holdings } = player;
  const isCard = ({ kind }: Thing): boolean => kind === 'item' || kind === 'pet' || kind === 'box';
  const own = typed.trim() === '' ? holdings.ids.map((id) => catalog.get(id)).filter(isCard) : [];
  const all = [catalog.every('item'), catalog.every('pet'), catalog.every('box')].flat();
  return suggestThings(catalog, typed, new Set([...own.sort(byRarity), ...all]), (thing) =>
    joined([thing.rarity?.name, holdings.get(thing.id) > 0 && heldNote(player, thing)], ' · '),
  );
};

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'collection',
      description: say.command(),
      help: { topic: 'things', isOfUse: ({ catalog }) => catalog.current.items.length > 0 },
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
    defineCommand({
      name: 'card',
      description: say.cardCommand(),
      help: { topic: 'things', isOfUse: ({ catalog }) => catalog.current.items.length > 0 },
      audience: 'channel',
      options: { item: textOption(say.cardOption(), suggestCards) },
      async run(context, { item }) {
        const { game, actor, overview } = context;
        const facts = await cardFacts(game, actor, { typed: item });
        const screen = await withCardAsides(cardScreen(facts), overview.cardAsides, facts, game);
        return withCard(context, screen, facts.player.catalog, facts.thing);
      },
    }),
  ],
  handlers: [
    handle(sheetRoute, (context, { user, page, sheet, section }) =>
      show(context, { userId: user, section: { ref: section } }, page, sheet),
    ),
    handle(collectionRoute, async (context) => ({
      ...(await show(context, { userId: context.actor.userId })),
      placement: 'new',
    })),
    handle(setRoute, async (context, { set }) => ({
      ...(await show(context, { userId: context.actor.userId, section: { set } })),
      placement: 'new',
    })),
    handle(claimSetRoute, claimReward),
    handle(albumRoute, (context, { user, page }) => show(context, { userId: user }, page)),
    handle(sectionRoute, (context, { user, page, section }) =>
      show(context, { userId: user, section: { ref: section } }, page),
    ),
    handle(pickSectionRoute, (context, { user }, { picked }) =>
      show(context, { userId: user, section: { ref: picked } }),
    ),
  ],
};
