import type { Catalog } from '../../../catalog/catalog.ts';
import { type Card, MOST_CARDS, type Picture, type Pile } from '../../../discord/pictures/model.ts';
import { quantityText } from '../../../discord/widgets/amounts.ts';
import { cardOf } from '../../../discord/widgets/cards.ts';
import { rarestFirst } from '../../../discord/widgets/things.ts';
import { Bundle, type BundleEntry } from '../../../kernel/bundle.ts';
import type { Locale } from '../../../messages/locale.ts';
import { figure, joined, type Text } from '../../../messages/text.ts';
import { dropsOf, type Opening } from '../api.ts';
import { say } from '../messages.ts';
import { boosterDrops, SPECIAL_COLOR, specialsIn } from './booster.ts';
import { openedText } from './result-view.ts';

/** What an opening's picture shows, in the reader's words. `undefined` when nothing dropped. */
export function pictureOf(locale: Locale, catalog: Catalog, opening: Opening): Picture | undefined {
  const { fallbacks = [] } = opening;
  const inOrder = boosterDrops(catalog, opening);
  // Where some would be left to the pile, the best must not be among them.
  const drops = inOrder && inOrder.length < MOST_CARDS ? inOrder : rarestFirst(catalog, dropsOf(opening));
  const [special] = specialsIn(opening);
  const unmarked = new Set(opening.firsts);
  const badgeOf = ([id]: BundleEntry): Text | false =>
    opening.wished?.includes(id) ? say.wishBadge() : unmarked.delete(id) && say.newBadge();
  const firsts = new Set(opening.firsts);
  const spares = new Bundle(fallbacks.map(({ id, count }) => [id, count]));
  const given = rarestFirst(catalog, Bundle.sum(fallbacks.map(({ gave }) => gave)).beyond(spares));
  const entries = [
    ...drops.map((drop) => ({ drop, caption: spares.get(drop[0]) >= drop[1] ? say.spareCaption() : undefined })),
    ...given.map((drop) => ({ drop, caption: say.forSpareCaption() })),
  ];
  const shown = entries.length > MOST_CARDS ? entries.slice(0, MOST_CARDS - 1) : entries;
  const [best, ...rest] = shown.map(({ drop, caption }) => dropCard(locale, catalog, drop, badgeOf(drop), caption));
  if (!best) return undefined;
  const count = drops.reduce((sum, [id, amount]) => sum + (catalog.get(id).kind === 'currency' ? 1 : amount), 0);
  const others = entries.length - shown.length;
  return {
    title: locale.plain(special && inOrder ? special.name : openedText(catalog, opening)),
    blaze: special && SPECIAL_COLOR,
    note: locale.plain(joined([say.drops({ count }), firsts.size > 0 && say.firsts({ count: firsts.size })], ' · ')),
    cards: [best, ...rest],
    pile: others > 0 ? pileOf(locale, others) : undefined,
  };
}

function dropCard(
  locale: Locale,
  catalog: Catalog,
  [id, amount]: BundleEntry,
  badge: Text | false,
  caption?: Text,
): Card {
  const thing = catalog.get(id);
  const isMoney = thing.kind === 'currency';
  return {
    ...cardOf(locale, catalog, thing),
    ...(isMoney && { name: locale.plain(quantityText(catalog, id, amount)) }),
    ...(caption && { caption: locale.plain(caption).toLocaleUpperCase(locale.tag) }),
    newBadge: badge ? locale.plain(badge) : undefined,
    countBadge: !isMoney && amount > 1 ? locale.plain(say.countBadge({ count: shortCount(amount) })) : undefined,
  };
}

function pileOf(locale: Locale, count: number): Pile {
  return { count: locale.plain(say.pileCount({ count: shortCount(count) })), caption: locale.plain(say.pileCaption()) };
}

function shortCount(count: number): Text {
  return figure(count, count < 100_000 ? undefined : { notation: 'compact' });
}
