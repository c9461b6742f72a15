import type { Catalog } from '../../../catalog/catalog.ts';
import { quantityText } from '../../../discord/legacy/amounts.ts';
import { counted, grouped } from '../../../discord/legacy/text.ts';
import { rarestFirst, splendorOf } from '../../../discord/legacy/things.ts';
import { type Card, MOST_CARDS, type Sheet } from '../../../discord/pictures/model.ts';
import { Bundle, type BundleEntry } from '../../../kernel/bundle.ts';
import { dropsOf, type Opening } from '../outcome.ts';
import { openedText } from './result-view.ts';

const WITHOUT_RARITY = { color: 0x2dd4bf, splendor: 0.25 };

/** What an opening's picture shows. `undefined` when nothing dropped. */
export function sheetOf(catalog: Catalog, opening: Opening): Sheet | undefined {
  const { fallbacks = [] } = opening;
  const drops = rarestFirst(catalog, dropsOf(opening));
  const firsts = new Set(opening.firsts);
  const spares = new Bundle(fallbacks.map(({ id, count }) => [id, count]));
  const given = rarestFirst(catalog, Bundle.sum(fallbacks.map(({ gave }) => gave)).beyond(spares));
  const entries = [
    ...drops.map((drop) => ({ drop, caption: spares.get(drop[0]) >= drop[1] ? 'Spare' : undefined })),
    ...given.map((drop) => ({ drop, caption: 'For a spare' })),
  ];
  const shown = entries.length > MOST_CARDS ? entries.slice(0, MOST_CARDS - 1) : entries;
  const [best, ...rest] = shown.map(({ drop, caption }) => cardOf(catalog, drop, firsts.has(drop[0]), caption));
  if (!best) return undefined;
  const count = drops.reduce((sum, [id, amount]) => sum + (catalog.get(id).kind === 'currency' ? 1 : amount), 0);
  return {
    title: openedText(catalog, opening),
    note: `${counted(count, 'drop')}${firsts.size > 0 ? ` · ${grouped(firsts.size)} new` : ''}`,
    cards: [best, ...rest],
    others: entries.length - shown.length,
  };
}

function cardOf(catalog: Catalog, [id, amount]: BundleEntry, isNew: boolean, caption?: string): Card {
  const { kind, name, emoji, rarity } = catalog.get(id);
  return {
    id,
    emoji,
    isNew,
    ...(kind === 'currency' ? { name: quantityText(catalog, id, amount), count: 1 } : { name, count: amount }),
    ...(rarity ? { color: rarity.color, splendor: splendorOf(catalog, rarity) } : WITHOUT_RARITY),
    caption: caption ?? rarity?.name ?? kind,
  };
}
