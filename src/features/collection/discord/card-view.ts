import type { Catalog } from '../../../catalog/catalog.ts';
import type { Item, Thing } from '../../../catalog/model.ts';
import { isOnSale } from '../../../catalog/sale.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import type { Fact } from '../../../discord/widgets/facts.ts';
import { fieldsOf, statsLine, thingEmbed } from '../../../discord/widgets/facts.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import { rarityLabel } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import { bold, joined, lines, markup, spaced, type Text } from '../../../messages/text.ts';
import { craftButton } from '../../crafting/discord/index.ts';
import { albumOf, type CardFacts, inOrder, type Section } from '../api.ts';
import { say } from '../messages.ts';
import { sectionRoute } from './routes.ts';
import { placesToFind, shopButton, shortName } from './views.ts';

const MOST_SETS = 5;

export function cardScreen({ player, thing, sources }: CardFacts): Screen {
  const { catalog, userId } = player;
  const sets = setsOf(catalog, thing);
  const [set] = sets;
  const placeIn = (section: Section): Text =>
    say.placeInSet({
      set: spaced(section.set?.emoji && markup(section.set.emoji), shortName(section)),
      number: inOrder(catalog, section).indexOf(thing as Item) + 1,
      all: section.items.length,
    });
  const facts: Fact[] = [
    [say.rarity(), thing.rarity && rarityLabel(thing.rarity)],
    [say.set({ count: sets.length }), joined(sets.map(placeIn), '\n')],
    [say.stats(), thing.kind === 'item' && statsLine(thing, 500)],
    [say.whereToFind(), joined(placesToFind(thing, player, sources), '\n', 1_000) || say.nowhere(), 'wide'],
  ];
  const about = thingEmbed(player, thing, lines(holdingText(player, thing), thing.retired && say.retired()), []);
  return {
    audience: 'channel',
    embeds: [{ ...about, fields: fieldsOf(facts), footer: { text: sources.length > 0 ? say.beforePity() : '' } }],
    rows: [
      [
        shopButton(sources, isOnSale(thing, player.now) ? thing : undefined),
        set !== undefined && {
          target: sectionRoute.to({ user: userId, page: 0, section: set.id }),
          label: say.seeSet(),
          emoji: '📖',
        },
        craftButton(player, thing),
      ],
    ],
  };
}

function setsOf(catalog: Catalog, { id }: Thing): Section[] {
  const { sectionsByItem, whole } = albumOf(catalog);
  return (sectionsByItem.get(id) ?? [])
    .filter((section) => !section.rarity && section !== whole)
    .sort((a, b) => Number(!a.set) - Number(!b.set))
    .slice(0, MOST_SETS);
}

function holdingText({ userId, holdings, everHeld }: Player, { id }: Thing): Text {
  const [user, count] = [bold(userText(userId)), holdings.get(id)];
  return count === 0 && everHeld.has(id) ? say.heldBefore({ user }) : say.holds({ user, count });
}
