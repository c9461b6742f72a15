import { costText } from '../../catalog/amounts/text.ts';
import { baseOddsOf } from '../../catalog/box-odds.ts';
import type { Box, Item, ItemUse, Thing, Upgrade } from '../../catalog/model.ts';
import { tagName } from '../../catalog/sets.ts';
import { locksOf } from '../../engine/game/locks.ts';
import { activePetOf } from '../../engine/game/pets.ts';
import type { Player } from '../../engine/game/player.ts';
import { slotsOf } from '../../engine/game/slots.ts';
import { bold, figure, joined, lines, type OptionalText, smallPrint, spaced, type Text } from '../../messages/text.ts';
import type { Embed, EmbedField } from '../screens/screen.ts';
import { bundleText } from './amounts.ts';
import { roleText } from './mentions.ts';
import { say } from './messages.ts';
import { COLORS } from './notice.ts';
import { oddsLine } from './odds.ts';
import { perksText } from './perks.ts';
import { rarityLabel, titleOf } from './things.ts';

// A thing has one definition, so the shop's panel and the inventory's card describe it with the same code.

/** Left out when it has no value. */
export type Fact = readonly [name: Text, value: OptionalText, width?: 'wide'];

/** `heading` goes above the thing's description, and `leading` before its own facts. */
export function thingEmbed(owner: Player, thing: Thing, heading: Text, leading: readonly Fact[]): Embed {
  const facts: Fact[] = [
    ...leading,
    [say.rarity(), thing.rarity && rarityLabel(thing.rarity)],
    ...factsOf(owner, thing),
  ];
  return {
    title: titleOf(thing),
    description: joined([heading, lines(subtitleOf(thing), thing.description)], '\n\n'),
    fields: fieldsOf(facts),
    thumbnail: thing.image === undefined ? undefined : { url: thing.image },
    color: thing.rarity?.color ?? COLORS.brand,
  };
}

export function fieldsOf(facts: readonly Fact[]): EmbedField[] {
  return facts.flatMap(([name, value, width]): EmbedField[] => (value ? [{ name, value, inline: !width }] : []));
}

/** Unless its name shows it already. */
function subtitleOf(thing: Thing): OptionalText {
  return thing.kind === 'item' && thing.name === thing.ownName && thing.subtitle && smallPrint(thing.subtitle);
}

/** `3`, `3 · 🔒 Locked`, `Level 1 of 2` or `⭐ Active`. */
export function standingOf(owner: Player, thing: Thing): Text {
  const held = owner.holdings.get(thing.id);
  if (thing.kind === 'upgrade')
    return held > thing.levels.length ? say.topLevel() : say.level({ level: held, top: thing.levels.length });
  if (thing.kind === 'pet' && held > 0) return activePetOf(owner) === thing ? say.activePet() : say.restingPet();
  return held > 0 && locksOf(owner).has(thing.id) ? say.locked({ count: held }) : figure(held);
}

/** `undefined` where the catalog sets no limit. */
export function slotsText(owner: Player): Text | undefined {
  const slots = slotsOf(owner);
  return slots && say.slotsUsed(slots);
}

export function statsLine({ stats }: Item, most: number): Text {
  const parts = [...stats].map(([stat, value]) => spaced(stat, bold(figure(value, { maximumFractionDigits: 20 }))));
  return joined(parts, ' · ', most);
}

export function effectsLine({ catalog }: Player, { give, role, perks, hours }: ItemUse): Text {
  const effects = [
    !give.isEmpty && bundleText(catalog, give),
    perks && (hours === undefined ? perksText(perks) : say.lasting({ perks: perksText(perks), hours })),
    role && (hours === undefined ? say.role({ role: roleText(role) }) : say.timedRole({ role: roleText(role), hours })),
  ];
  return joined(effects, ' · ');
}

function factsOf(owner: Player, thing: Thing): Fact[] {
  switch (thing.kind) {
    case 'item':
      return itemFacts(owner, thing);
    case 'box':
      return boxFacts(owner, thing);
    case 'upgrade':
      return [
        [say.perksByLevel(), levelList(thing, owner.holdings.get(thing.id)), 'wide'],
        [say.ifWonAtTop(), !thing.fallback.isEmpty && bundleText(owner.catalog, thing.fallback)],
      ];
    case 'pet':
      return [
        [say.whileActive(), perksText(thing.perks), 'wide'],
        [say.ifWonAgain(), !thing.fallback.isEmpty && bundleText(owner.catalog, thing.fallback)],
      ];
    case 'currency':
      return [];
  }
}

function itemFacts(owner: Player, item: Item): Fact[] {
  return [
    [say.sellsFor(), item.sell ? bundleText(owner.catalog, item.sell) : say.cannotBeSold()],
    [say.costsToCraft(), item.craft && !item.retired && costText(owner.catalog, item.craft)],
    [say.stats(), statsLine(item, 500)],
    [
      say.tags(),
      joined(
        item.tags.map((tag) => tagName(owner.catalog, tag)),
        ', ',
        300,
      ),
    ],
    [say.whenUsed(), item.use && effectsLine(owner, item.use), 'wide'],
  ];
}

const MOST_PRIZES_IN_A_COLUMN = 12;

function boxFacts({ catalog }: Player, box: Box): Fact[] {
  // Amounts and chances run together on one line, but a long list in a column would bury the buttons.
  const isColumn = box.drawnBy !== 'prizes' || baseOddsOf(box, 'table').prizes.length <= MOST_PRIZES_IN_A_COLUMN;
  const odds = oddsLine(catalog, box, 1_000, isColumn ? '\n' : ' · ');
  return [
    [say.boxOdds({ draws: box.draws }), odds, 'wide'],
    [say.boxBonus(), !box.bonus.isEmpty && bundleText(catalog, box.bonus)],
    [say.newFirstTitle(), box.newFirst && say.newFirst()],
  ];
}

const LEVELS_LISTED = 6;

/** From the level held onwards. */
function levelList(upgrade: Upgrade, held: number): Text {
  const top = upgrade.levels.length;
  const first = Math.max(1, Math.min(held, top - LEVELS_LISTED + 1));
  const listing = upgrade.levels.slice(first - 1, first - 1 + LEVELS_LISTED).map(({ perks: granted }, index) => {
    const [level, perks] = [first + index, perksText(granted)];
    return spaced(
      level <= held ? '✅' : '▫️',
      perks ? say.perksAtLevel({ level, perks }) : say.noPerksAtLevel({ level }),
    );
  });
  return joined(listing, '\n', 1_000);
}
