import { bundleText } from '../../../catalog/amounts/text.ts';
import { refOf } from '../../../catalog/catalog.ts';
import type { Item, Thing } from '../../../catalog/model.ts';
import { isOnSale } from '../../../catalog/sale.ts';
import type { Context } from '../../../discord/context.ts';
import { ALBUM } from '../../../discord/pictures/model.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Target } from '../../../discord/screens/route.ts';
import type { Button, Screen, Select } from '../../../discord/screens/screen.ts';
import { progressBar } from '../../../discord/widgets/amounts.ts';
import { illustrated } from '../../../discord/widgets/cards.ts';
import { LINKS, productRoute } from '../../../discord/widgets/links.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { percent } from '../../../discord/widgets/odds.ts';
import { linesThatFit, pageOf, pager } from '../../../discord/widgets/paging.ts';
import { holdingLine, rarityMark } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Locale } from '../../../messages/locale.ts';
import type { OptionalText } from '../../../messages/text.ts';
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
import { isCraftable } from '../../crafting/api.ts';
import { craftSelect } from '../../crafting/discord/index.ts';
import { claimableSets, isClaimable } from '../../sets/api.ts';
import { claimButton, rewardButton, rewardLines } from '../../sets/discord/index.ts';
import type { Collection } from '../api.ts';
import { albumOf, inOrder, type Missing, progressOf, type Section, type Source } from '../api.ts';
import { say } from '../messages.ts';
import { albumRoute, pickSectionRoute, sheetRoute } from './routes.ts';
import { SHEET_WORDS, sheetPicture } from './sheet-view.ts';

const PAGE_SIZE = 8;

const LONGEST_NAME = 32;
const MOST_REWARDS_SHOWN = 3;

export function albumScreen(locale: Locale, owner: Player, pageNumber: number, isOwn: boolean): Screen {
  const user = owner.userId;
  const { whole, rarities, sets } = albumOf(owner.catalog);
  const collected = progressOf(owner);
  const lineOf = (section: Section): Text => {
    const [found, all] = [collected(section), section.items.length];
    return spaced(
      progressBar(found, all),
      (section.rarity || section.set?.emoji) && markup(markOf(section)),
      shortName(section),
      bold(say.fraction({ found, all })),
      found === all && '✅',
      section.set && isClaimable(owner, section.set) && '🎁',
    );
  };
  // Only a set of the catalog's own has an emoji, which is what makes a line long.
  const namedLines = sets.filter(({ set }) => set).map(lineOf);
  const page = pageOf(sets, pageNumber, Math.min(PAGE_SIZE, linesThatFit(locale, namedLines, DISCORD.fieldValue)));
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
      isOwn ? claimableSets(owner).slice(0, MOST_REWARDS_SHOWN).map(rewardButton) : [],
      [LINKS.shop, LINKS.inventory, LINKS.leaderboard],
    ],
  };
}

export async function sectionScreen(
  context: Context,
  { owner, section }: Required<Collection>,
  { count, page, sources }: Missing,
  sheetNumber: number,
): Promise<Screen> {
  const user = owner.userId;
  const { set } = section;
  const isOwn = user === context.actor.userId;
  const numbered = inOrder(owner.catalog, section);
  const sheet = pageOf(numbered, sheetNumber, ALBUM.cards);
  const at = (place: { page: number; sheet: number }): Target => sheetRoute.to({ user, ...place, section: section.id });
  const missingLine = (item: Item): Text =>
    lines(
      holdingLine(owner.catalog, [item.id, 1]),
      smallPrint(
        joined(
          [
            whereToFind(item, owner, sources.get(item)),
            owner.everHeld.has(item.id) && say.noLongerHeld(),
            say.place({ number: numbered.indexOf(item) + 1 }),
          ],
          ' · ',
        ),
      ),
    );
  const screen: Screen = {
    audience: 'channel',
    embeds: [
      {
        title: spaced(markup(markOf(section)), section.name),
        description: lines(
          set?.description && clipped(set.description, 300),
          headline(owner, section, progressOf(owner)(section)),
          set && rewardLines(owner, set),
          count > 0 ? say.stillMissing() : say.nothingMissing(),
          ...page.entries.map(missingLine),
        ),
        footer: { text: count > 0 ? say.beforePity() : '' },
        color: section.rarity?.color ?? COLORS.brand,
      },
    ],
    rows: [
      pager(page, (number) => at({ page: number, sheet: sheet.number })),
      pager(sheet, (number) => at({ page: page.number, sheet: number }), SHEET_WORDS),
      craftSelect(owner, isOwn ? page.entries : []),
      [
        isOwn && set !== undefined && claimButton(owner, set),
        { target: albumRoute.to({ user, page: 0 }), label: say.back(), emoji: '📖' },
        shopButton([...sources.values()].flat()),
      ],
    ],
  };
  return illustrated(context, screen, sheetPicture(context.serverLocale, owner, section, sheet));
}

/** Leads to the first of the boxes that is on sale, or else to `otherwise` or the shop's front. */
export function shopButton(sources: readonly Source[], otherwise?: Thing): Button {
  const product = sources.find((source) => source.isOnSale)?.box ?? otherwise;
  return product
    ? { ...LINKS.shop, target: productRoute.to({ thing: refOf(product.id) }), label: product.name }
    : LINKS.shop;
}

function whereToFind(item: Item, owner: Player, sources: readonly Source[] = []): Text {
  return spaced('↳', joined(placesToFind(item, owner, sources.slice(0, 2)), ' · ') || say.nowhere());
}

export function placesToFind(thing: Thing, { now, catalog }: Player, sources: readonly Source[]): OptionalText[] {
  const boxes = sources.map((source) => {
    const [box, chance] = [shortName(source.box), percent(source.chance)];
    return source.isOnSale ? spaced(box, chance) : say.boxNotOnSale({ box, chance });
  });
  const crafted =
    isCraftable(thing) && say.craftedFor({ cost: clipped(bundleText(catalog, thing.craft), LONGEST_NAME) });
  return [...boxes, isOnSale(thing, now) && say.soldInShop(), crafted];
}

function headline({ userId }: Player, { items }: Section, found: number): Text {
  const progress = { user: bold(userText(userId)), found, all: items.length };
  if (items.length === 0) return say.headline(progress);
  // Rounded down, so that 100% means complete.
  const share = figure(Math.floor((100 * found) / items.length) / 100, { style: 'percent' });
  return say.headlineWithShare({ ...progress, share });
}

function markOf({ rarity, set }: Section): string {
  return rarity ? rarityMark(rarity) : (set?.emoji ?? '🔖');
}

export function shortName({ name }: { readonly name: Text }): Text {
  return escaped(clipped(name, LONGEST_NAME));
}
