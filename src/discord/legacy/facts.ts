import { type APIEmbed, type APIEmbedField, roleMention } from 'discord.js';
import type { Box, Item, ItemUse, Thing, Upgrade } from '../../catalog/model.ts';
import { locksOf } from '../../engine/game/locks.ts';
import { activePetOf } from '../../engine/game/pets.ts';
import type { Player } from '../../engine/game/player.ts';
import { slotsOf } from '../../engine/game/slots.ts';
import { baseOdds } from '../../rules/drops/odds.ts';
import { COLORS } from '../widgets/notice.ts';
import { bundle } from './amounts.ts';
import { oddsLine } from './odds.ts';
import { perksText } from './perks.ts';
import { counted, grouped, lines, listed, plain } from './text.ts';
import { rarityLabel, titleOf } from './things.ts';

// A thing has one definition, so the shop's panel and the inventory's card describe it with the same code.

/** Left out when it has no value. */
export type Fact = readonly [name: string, value: string | false | undefined, width?: 'wide'];

/** `heading` goes above the thing's description, and `leading` before its own facts. */
export function thingEmbed(owner: Player, thing: Thing, heading: string, leading: readonly Fact[]): APIEmbed {
  const facts: Fact[] = [...leading, ['Rarity', thing.rarity && rarityLabel(thing.rarity)], ...factsOf(owner, thing)];
  return {
    title: titleOf(thing),
    description: lines(heading, thing.description && `\n${plain(thing.description)}`).trim(),
    fields: facts.flatMap(([name, value, width]): APIEmbedField[] => (value ? [{ name, value, inline: !width }] : [])),
    thumbnail: thing.image === undefined ? undefined : { url: thing.image },
    color: thing.rarity?.color ?? COLORS.brand,
  };
}

/** `3`, `3 · 🔒 Locked`, `Level 1 of 2` or `⭐ Active`. */
export function standingOf(owner: Player, thing: Thing): string {
  const held = owner.holdings.get(thing.id);
  if (thing.kind === 'upgrade') return `Level ${grouped(held)} of ${grouped(thing.levels.length)}`;
  if (thing.kind === 'pet' && held > 0) return activePetOf(owner) === thing ? '⭐ Active' : 'Resting';
  return held > 0 && locksOf(owner).has(thing.id) ? `${grouped(held)} · 🔒 Locked` : grouped(held);
}

/** `undefined` where the catalog sets no limit. */
export function slotsText(owner: Player): string | undefined {
  const slots = slotsOf(owner);
  return slots && `${grouped(slots.used)} of ${counted(slots.total, 'slot')} used`;
}

export function statsLine({ stats }: Item, most: number): string {
  const parts = [...stats].map(([stat, value]) => `${plain(stat)} **${value}**`);
  return listed(parts, ' · ', most);
}

export function effectsLine({ catalog }: Player, { give, role, perks, hours }: ItemUse): string {
  const lasting = hours === undefined ? '' : ` for ${counted(hours, 'hour')}`;
  const effects = [
    !give.isEmpty && bundle(catalog, give),
    perks && `${perksText(perks)}${lasting}`,
    role && `the ${roleMention(role)} role${lasting}`,
  ];
  return effects.filter(Boolean).join(' · ');
}

function factsOf(owner: Player, thing: Thing): Fact[] {
  switch (thing.kind) {
    case 'item':
      return itemFacts(owner, thing);
    case 'box':
      return boxFacts(owner, thing);
    case 'upgrade':
      return [
        ['Perks at each level', levelList(thing, owner.holdings.get(thing.id)), 'wide'],
        ['If won at its top level', !thing.fallback.isEmpty && bundle(owner.catalog, thing.fallback)],
      ];
    case 'pet':
      return [
        ['While active', perksText(thing.perks), 'wide'],
        ['If won again', !thing.fallback.isEmpty && bundle(owner.catalog, thing.fallback)],
      ];
    case 'currency':
      return [];
  }
}

function itemFacts(owner: Player, item: Item): Fact[] {
  return [
    ['Sells for', item.sell ? bundle(owner.catalog, item.sell) : 'Cannot be sold'],
    ['Stats', statsLine(item, 500)],
    ['Tags', listed(item.tags.map(plain), ', ', 300)],
    ['When used', item.use && effectsLine(owner, item.use), 'wide'],
  ];
}

const MOST_PRIZES_IN_A_COLUMN = 12;

function boxFacts({ catalog }: Player, box: Box): Fact[] {
  // Amounts and chances run together on one line, but a long list in a column would bury the buttons.
  const isColumn = box.drawnBy === 'prizes' && baseOdds(box.table()).prizes.length <= MOST_PRIZES_IN_A_COLUMN;
  const odds = oddsLine(catalog, box, 1_000, isColumn ? '\n' : ' · ');
  return [[`Odds · ${counted(box.draws, 'draw')} a box`, odds, 'wide']];
}

const LEVELS_LISTED = 6;

/** From the level held onwards. */
function levelList(upgrade: Upgrade, held: number): string {
  const top = upgrade.levels.length;
  const first = Math.max(1, Math.min(held, top - LEVELS_LISTED + 1));
  const listing = upgrade.levels
    .slice(first - 1, first - 1 + LEVELS_LISTED)
    .map(
      ({ perks }, index) =>
        `${first + index <= held ? '✅' : '▫️'} Level ${first + index}: ${perksText(perks) || 'no perks'}`,
    );
  return listed(listing, '\n', 1_000);
}
