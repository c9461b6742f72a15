import type { Thing } from '../../catalog/model.ts';
import type { Player } from '../../engine/game/player.ts';
import { fold } from '../../kernel/names.ts';

const KIND_NAMES: Record<Thing['kind'], string> = {
  currency: 'Currencies',
  box: 'Boxes',
  item: 'Items',
  upgrade: 'Upgrades',
  pet: 'Pets',
};

/** A filter travels in a button's custom id, so only its beginning is kept and compared. */
export function filterKey(text: string): string {
  return [...fold(text)].slice(0, 36).join('');
}

/** The groups that a thing is in: its kind, its rarity and its tags. */
export function groupsOf(thing: Thing): string[] {
  return [
    KIND_NAMES[thing.kind],
    ...(thing.rarity ? [thing.rarity.name] : []),
    ...(thing.kind === 'item' ? thing.tags : []),
  ];
}

export function heldThings({ catalog, holdings }: Player): Thing[] {
  return holdings.ids.map((id) => catalog.get(id)).filter((thing) => thing.kind !== 'currency');
}

/** A group's name selects that group. Any other text is looked for in names. */
export function filtered(things: readonly Thing[], key: string): readonly Thing[] {
  if (key === '') return things;
  const inGroup = things.filter(
    (thing) => thing.rarity?.id === key || groupsOf(thing).some((group) => filterKey(group) === key),
  );
  return inGroup.length > 0
    ? inGroup
    : things.filter(({ id, foldedName }) => foldedName.includes(key) || id.startsWith(key));
}
