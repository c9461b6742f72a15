import type { Item } from '../../../catalog/model.ts';
import { ALBUM, type Card, type Picture } from '../../../discord/pictures/model.ts';
import { cardOf } from '../../../discord/widgets/cards.ts';
import type { Page } from '../../../discord/widgets/paging.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Locale } from '../../../messages/locale.ts';
import { figure } from '../../../messages/text.ts';
import { progressOf, type Section } from '../api.ts';
import { say } from '../messages.ts';

/** One sheet of the album: what the owner has collected in colour, and the rest face down. */
export function sheetPicture(locale: Locale, owner: Player, section: Section, sheet: Page<Item>): Picture | undefined {
  const [first, ...rest] = sheet.entries.map((item, index): Card => {
    const number = locale.plain(figure(sheet.number * ALBUM.cards + index + 1));
    const card = { ...cardOf(locale, owner.catalog, item), number };
    if (!owner.everHeld.has(item.id)) return { ...card, art: undefined, isFaceDown: true };
    const count = owner.holdings.get(item.id);
    return { ...card, countBadge: count > 1 ? locale.plain(say.copies({ count })) : undefined };
  });
  const note = locale.plain(say.fraction({ found: progressOf(owner)(section), all: section.items.length }));
  return first && { kind: 'album', title: locale.plain(section.name), note, cards: [first, ...rest] };
}

export const SHEET_WORDS = { previous: say.earlierCards, page: say.albumPage, next: say.laterCards };
