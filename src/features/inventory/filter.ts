import type { Thing } from '../../catalog/model.ts';
import type { Player } from '../../engine/game/player.ts';
import { fold } from '../../kernel/names.ts';

/** A kind of thing, or a rarity or a tag under the owner's name for it. `key` is the filter that selects it. */
export type Group = { readonly key: string } & ({ readonly kind: Thing['kind'] } | { readonly name: string });

const KIND_KEYS: Record<Thing['kind'], string> = {
  currency: 'currencies',
  box: 'boxes',
  item: 'items',
  upgrade: 'upgrades',
  pet: 'pets',
};

/** A filter travels in a button's custom id, so only its beginning is kept and compared. */
export function filterKey(text: string): string {
  return [...fold(text)].slice(0, 36).join('');
}

/** Each group that any of the things is in, once. */
export function groupsAmong(things: readonly Thing[]): Group[] {
  return [...new Map(things.flatMap(groupsOf).map((group) => [group.key, group])).values()];
}

function groupsOf(thing: Thing): Group[] {
  const names = [...(thing.rarity ? [thing.rarity.name] : []), ...(thing.kind === 'item' ? thing.tags : [])];
  return [{ key: KIND_KEYS[thing.kind], kind: thing.kind }, ...names.map((name) => ({ key: filterKey(name), name }))];
}

export function heldThings({ catalog, holdings }: Player): Thing[] {
  return holdings.ids.map((id) => catalog.get(id)).filter((thing) => thing.kind !== 'currency');
}

/** A group's key selects that group. Any other text is looked for in names. */
export function filtered(things: readonly Thing[], key: string): readonly Thing[] {
  if (key === '') return things;
  const inGroup = things.filter(
    (thing) => thing.rarity?.id === key || groupsOf(thing).some((group) => group.key === key),
  );
  return inGroup.length > 0
    ? inGroup
    : things.filter(({ id, foldedName }) => foldedName.includes(key) || id.startsWith(key));
}
