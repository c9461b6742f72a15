import type { Catalog } from '../../catalog/catalog.ts';
import type { Described, Rarity, Thing } from '../../catalog/model.ts';
import type { Fallback } from '../../engine/game/receiving.ts';
import type { BundleEntry } from '../../kernel/bundle.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { bold, joined, markup, spaced, type Text } from '../../messages/text.ts';
import { bundleText, quantityText } from './amounts.ts';
import { say } from './messages.ts';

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

export function rarityLabel(rarity: Rarity): Text {
  return spaced(markup(rarityMark(rarity)), rarity.name);
}

/** From 0 for the commonest rarity to 1 for the rarest. */
export function splendorOf({ current }: Catalog, { rank }: Rarity): number {
  return Math.min(1, rank / Math.max(1, current.rarities.length - 1));
}

/** For a control's `emoji`. Among words, use `iconOf`. */
export function emojiOf(thing: Thing): string {
  return thing.emoji ?? KIND_EMOJI[thing.kind];
}

export function iconOf(thing: Thing): Text {
  return markup(emojiOf(thing));
}

export function nameOf(thing: Pick<Described, 'name'>): Text {
  return bold(thing.name);
}

export function titleOf(thing: Thing): Text {
  return spaced(iconOf(thing), thing.name);
}

/** One line of a list of holdings or drops: `🔵 🧥 Storm Cloak ×2`. */
export function holdingLine(catalog: Catalog, [id, units]: BundleEntry): Text {
  const thing = catalog.get(id);
  if (thing.kind === 'currency') return spaced(iconOf(thing), quantityText(catalog, id, units));
  const marks = [
    thing.rarity && rarityMark(thing.rarity),
    thing.rarity && thing.kind !== 'box' ? thing.emoji : emojiOf(thing),
  ];
  return spaced(markup(marks.filter(Boolean).join(' ')), timesText(thing.name, units));
}

/** `Storm Cloak ×2`, or the name alone for one. */
function timesText(name: Text, count: number): Text {
  return count > 1 ? say.times({ name, count }) : name;
}

/** Says what was given in place of pets already owned and upgrades at their top level. */
export function fallbackLines(catalog: Catalog, fallbacks: readonly Fallback[] = [], most = 400): Text | undefined {
  const told = fallbacks.map(({ id, count, gave }) => {
    const thing = catalog.get(id);
    const spare = { name: nameOf(thing), count, gave: bundleText(catalog, gave) };
    return thing.kind === 'pet' ? say.sparePet(spare) : say.spareUpgrade(spare);
  });
  return joined(told, '\n', most) || undefined;
}

/** Rarest first, then by name. */
export function byRarity(a: Thing, b: Thing): number {
  return (b.rarity?.rank ?? -1) - (a.rarity?.rank ?? -1) || (a.foldedName < b.foldedName ? -1 : 1);
}

export function rarestFirst(catalog: Catalog, amounts: Iterable<BundleEntry>): BundleEntry[] {
  return Array.from(amounts, (entry) => ({ entry, thing: catalog.get(entry[0]) }))
    .sort((a, b) => byRarity(a.thing, b.thing))
    .map(({ entry }) => entry);
}
