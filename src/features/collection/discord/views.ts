import { refOf } from '../../../catalog/catalog.ts';
import type { Item } from '../../../catalog/model.ts';
import { isOnSale } from '../../../catalog/sale.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Screen, Select } from '../../../discord/screens/screen.ts';
import { progressBar } from '../../../discord/widgets/amounts.ts';
import { LINKS, productRoute } from '../../../discord/widgets/links.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { percent } from '../../../discord/widgets/odds.ts';
import { pageOf, pager } from '../../../discord/widgets/paging.ts';
import { holdingLine, rarityMark } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import {
  bold,
  clipped,
  escaped,
  figure,
  joined,
  lines,
  markup,
  smallPrint,
  spaced,
  type Text,
} from '../../../messages/text.ts';
import { albumOf, type Missing, progressOf, type Section, type Source } from '../api.ts';
import { say } from '../messages.ts';

// `user` is whose collection it is.
export const albumRoute = defineRoute('album', { user: 'text', page: 'number' });
export const sectionRoute = defineRoute('album-section', { user: 'text', page: 'number', section: 'text' });
export const pickSectionRoute = defineRoute('album-pick', { user: 'text' });

const PAGE_SIZE = 8;

const LONGEST_NAME = 32;

export function albumScreen(owner: Player, pageNumber: number): Screen {
  const user = owner.userId;
  const { whole, rarities, sets } = albumOf(owner.catalog);
  const collected = progressOf(owner);
  const page = pageOf(sets, pageNumber, PAGE_SIZE);
  const lineOf = (section: Section): Text => {
    const [found, all] = [collected(section), section.items.length];
    return spaced(
      progressBar(found, all),
      section.rarity && markup(markOf(section)),
      shortName(section),
      bold(say.fraction({ found, all })),
      found === all && '✅',
    );
  };
  const select = (placeholder: Text, sections: readonly Section[]): Select => ({
    target: pickSectionRoute.to({ user }),
    placeholder,
    choices: sections.map((section) => ({
      value: section.id,
      label: section.name,
      description: say.collected({ found: collected(section), all: section.items.length }),
      emoji: markOf(section),
    })),
  });
  return {
    audience: 'channel',
    embeds: [
      {
        title: say.title(),
        description: lines(headline(owner, whole, collected(whole)), '', ...rarities.map(lineOf)),
        fields: sets.length > 0 ? [{ name: say.sets(), value: lines(...page.entries.map(lineOf)) }] : [],
        footer: { text: say.staysCollected() },
        color: COLORS.brand,
      },
    ],
    rows: [
      select(say.pickRarity(), [whole, ...rarities]),
      select(say.pickSet(), page.entries),
      pager(page, (number) => albumRoute.to({ user, page: number })),
      [LINKS.shop, LINKS.inventory, LINKS.leaderboard],
    ],
  };
}

export function sectionScreen(owner: Player, section: Section, { count, page, sources }: Missing): Screen {
  const user = owner.userId;
  const box = [...sources.values()].flat().find((source) => source.isOnSale)?.box;
  return {
    audience: 'channel',
    embeds: [
      {
        title: spaced(markup(markOf(section)), section.name),
        description: lines(
          headline(owner, section, section.items.length - count),
          count > 0 ? say.stillMissing() : say.nothingMissing(),
          ...page.entries.map((item) =>
            lines(holdingLine(owner.catalog, [item.id, 1]), smallPrint(whereToFind(item, owner, sources.get(item)))),
          ),
        ),
        footer: { text: count > 0 ? say.beforePity() : '' },
        color: section.rarity?.color ?? COLORS.brand,
      },
    ],
    rows: [
      pager(page, (number) => sectionRoute.to({ user, page: number, section: section.id })),
      [
        { target: albumRoute.to({ user, page: 0 }), label: say.back(), emoji: '📖' },
        box ? { ...LINKS.shop, target: productRoute.to({ thing: refOf(box.id) }), label: box.name } : LINKS.shop,
      ],
    ],
  };
}

function whereToFind(item: Item, owner: Player, sources: readonly Source[] = []): Text {
  const boxes = sources.slice(0, 2).map((source) => {
    const [box, chance] = [shortName(source.box), percent(source.chance)];
    return source.isOnSale ? spaced(box, chance) : say.boxNotOnSale({ box, chance });
  });
  return spaced('↳', joined([...boxes, isOnSale(item, owner.now) && say.soldInShop()], ' · ') || say.nowhere());
}

function headline({ userId }: Player, { items }: Section, found: number): Text {
  const progress = { user: bold(userText(userId)), found, all: items.length };
  if (items.length === 0) return say.headline(progress);
  // Rounded down, so that 100% means complete.
  const share = figure(Math.floor((100 * found) / items.length) / 100, { style: 'percent' });
  return say.headlineWithShare({ ...progress, share });
}

function markOf({ rarity }: Section): string {
  return rarity ? rarityMark(rarity) : '🔖';
}

function shortName({ name }: { readonly name: Text }): Text {
  return escaped(clipped(name, LONGEST_NAME));
}
