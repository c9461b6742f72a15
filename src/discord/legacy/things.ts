import type { Catalog } from '../../catalog/catalog.ts';
import type { Described, Rarity, Thing } from '../../catalog/model.ts';
import type { BundleEntry } from '../../kernel/bundle.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { quantityText } from './amounts.ts';
import { grouped, plain } from './text.ts';

const KIND_EMOJI: Record<Thing['kind'], string> = { currency: '💰', box: '📦', item: '✨', upgrade: '🔧', pet: '🐾' };

const DOTS: readonly (readonly [emoji: string, color: number])[] = [
  ['⚪', 0xb8bcc4],
  ['⚫', 0x202020],
  ['🔴', 0xdd2e44],
  ['🟠', 0xf4900c],
  ['🟡', 0xfdcb58],
  ['🟢', 0x3cb95a],
  ['🔵', 0x4090f0],
  ['🟣', 0xa860e0],
  ['🟤', 0x8b5a3c],
];

/** The rarity's own emoji, or the dot nearest to its colour. */
export const rarityMark: (rarity: Rarity) => string = cachedFor((rarity) => {
  const apart = (color: number): number =>
    Math.hypot(...[16, 8, 0].map((shift) => ((color >> shift) & 0xff) - ((rarity.color >> shift) & 0xff)));
  return rarity.emoji ?? DOTS.reduce((best, dot) => (apart(dot[1]) < apart(best[1]) ? dot : best))[0];
});

export const rarityLabel: (rarity: Rarity) => string = cachedFor(
  (rarity) => `${rarityMark(rarity)} ${plain(rarity.name)}`,
);

/** From 0 for the commonest rarity to 1 for the rarest. */
export function splendorOf({ current }: Catalog, { rank }: Rarity): number {
  return Math.min(1, rank / Math.max(1, current.rarities.length - 1));
}

export function emojiOf(thing: Thing): string {
  return thing.emoji ?? KIND_EMOJI[thing.kind];
}

export function nameOf(thing: Described): string {
  return `**${plain(thing.name)}**`;
}

export function titleOf(thing: Thing): string {
  return `${emojiOf(thing)} ${plain(thing.name)}`;
}

/** One line of a list of holdings or drops: `🔵 🧥 Storm Cloak ×2`. */
export function holdingLine(catalog: Catalog, [id, units]: BundleEntry): string {
  const thing = catalog.get(id);
  if (thing.kind === 'currency') return `${emojiOf(thing)} ${plain(quantityText(catalog, id, units))}`;
  const marks = thing.rarity && thing.kind !== 'box' ? [rarityMark(thing.rarity), thing.emoji] : [emojiOf(thing)];
  return [...marks, plain(thing.name), units > 1 && `×${grouped(units)}`].filter(Boolean).join(' ');
}

/** Rarest first, then by name. */
export function byRarity(a: Thing, b: Thing): number {
  return (b.rarity?.rank ?? -1) - (a.rarity?.rank ?? -1) || (a.foldedName < b.foldedName ? -1 : 1);
}

export function rarestFirst(catalog: Catalog, amounts: Iterable<BundleEntry>): BundleEntry[] {
  return [...amounts].sort(([a], [b]) => byRarity(catalog.get(a), catalog.get(b)));
}
