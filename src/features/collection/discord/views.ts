import { userMention } from 'discord.js';
import { refOf } from '../../../catalog/catalog.ts';
import type { Item } from '../../../catalog/model.ts';
import { isOnSale } from '../../../catalog/sale.ts';
import { percent } from '../../../discord/legacy/odds.ts';
import { pageOf, pager } from '../../../discord/legacy/paging.ts';
import { clip, grouped, lines, plain } from '../../../discord/legacy/text.ts';
import { holdingLine, rarityMark } from '../../../discord/legacy/things.ts';
import type { Screen, Select } from '../../../discord/screens/screen.ts';
import { LINKS, productRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import { albumOf, missingFrom, progressOf, type Section } from '../album.ts';
import { sourcesOf } from '../sources.ts';
import { albumRoute, pickSectionRoute, sectionRoute } from './routes.ts';

const PAGE_SIZE = 8;
const BAR_LENGTH = 10;
const LONGEST_NAME = 32;

export function albumScreen(owner: Player, pageNumber: number): Screen {
  const user = owner.userId;
  const { whole, rarities, sets } = albumOf(owner.catalog);
  const collected = progressOf(owner);
  const page = pageOf(sets, pageNumber, PAGE_SIZE);
  const lineOf = (section: Section): string => {
    const [found, all] = [collected(section), section.items.length];
    const name = `${markOf(section)} ${shortName(section)}`;
    return `${bar(found, all)} ${name} **${fraction(found, all)}**${found === all ? ' ✅' : ''}`;
  };
  const select = (placeholder: string, sections: readonly Section[]): Select => ({
    target: pickSectionRoute.to({ user }),
    placeholder,
    choices: sections.map((section) => ({
      value: section.id,
      label: section.name,
      description: `${fraction(collected(section), section.items.length)} collected`,
      emoji: markOf(section),
    })),
  });
  return {
    audience: 'channel',
    embeds: [
      {
        title: '📖 Collection',
        description: lines(headline(owner, whole, collected(whole)), '', ...rarities.map(lineOf)),
        fields: sets.length > 0 ? [{ name: 'Sets', value: page.entries.map(lineOf).join('\n') }] : [],
        footer: { text: 'An item stays collected after it is sold, used or traded.' },
        color: COLORS.brand,
      },
    ],
    rows: [
      select('See what is missing…', [whole, ...rarities]),
      select('See what a set is missing…', page.entries),
      pager(page, (number) => albumRoute.to({ user, page: number })),
      [LINKS.shop, LINKS.inventory, LINKS.leaderboard],
    ],
  };
}

export function sectionScreen(owner: Player, section: Section, pageNumber: number): Screen {
  const user = owner.userId;
  const missing = missingFrom(section, owner);
  const page = pageOf(missing, pageNumber, PAGE_SIZE);
  const box = page.entries.flatMap((item) => sourcesOf(item, owner)).find((source) => source.isOnSale)?.box;
  return {
    audience: 'channel',
    embeds: [
      {
        title: `${markOf(section)} ${plain(section.name)}`,
        description: lines(
          headline(owner, section, section.items.length - missing.length),
          missing.length > 0 ? '### Still missing' : '### 🏆 Nothing is missing!',
          ...page.entries.map((item) => `${holdingLine(owner.catalog, [item.id, 1])}\n-# ${whereToFind(item, owner)}`),
        ),
        footer: { text: missing.length > 0 ? 'Chances are for one draw, before pity.' : '' },
        color: section.rarity?.color ?? COLORS.brand,
      },
    ],
    rows: [
      pager(page, (number) => sectionRoute.to({ user, page: number, section: section.id })),
      [
        { target: albumRoute.to({ user, page: 0 }), label: 'Back to collection', emoji: '📖' },
        box ? { ...LINKS.shop, target: productRoute.to({ thing: refOf(box.id) }), label: box.name } : LINKS.shop,
      ],
    ],
  };
}

function whereToFind(item: Item, owner: Player): string {
  const places = sourcesOf(item, owner)
    .slice(0, 2)
    .map(({ box, chance, isOnSale }) => `${shortName(box)} ${percent(chance)}${isOnSale ? '' : ' (not on sale)'}`);
  if (isOnSale(item, owner.now)) places.push('sold in /shop');
  return places.length > 0 ? `↳ ${places.join(' · ')}` : '↳ No box drops it, and it is not on sale';
}

function headline({ userId }: Player, { items }: Section, found: number): string {
  // Rounded down, so that 100% means complete.
  const share = items.length > 0 ? ` (${Math.floor((100 * found) / items.length)}%)` : '';
  return `${userMention(userId)} has collected **${fraction(found, items.length)}**${share}`;
}

function fraction(found: number, all: number): string {
  return `${grouped(found)} / ${grouped(all)}`;
}

/** Empty only at none, and full only at all. */
function bar(found: number, all: number): string {
  const filled = found === 0 ? 0 : Math.max(1, Math.floor((BAR_LENGTH * found) / all));
  return '▰'.repeat(filled).padEnd(BAR_LENGTH, '▱');
}

function markOf({ rarity }: Section): string {
  return rarity ? rarityMark(rarity) : '🔖';
}

function shortName({ name }: { readonly name: string }): string {
  return plain(clip(name, LONGEST_NAME));
}
