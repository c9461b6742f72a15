import type { Thing } from '../../catalog/model.ts';
import type { Player } from '../../engine/game/player.ts';
import { fold, searchForm } from '../../kernel/names.ts';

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
  const groups = new Map<string, Group>();
  const keyOf = keysOfNames();
  for (const thing of things) for (const group of groupsOf(thing, keyOf)) groups.set(group.key, group);
  return [...groups.values()];
}

/** `filterKey`, worked out once for a rarity or a tag that thousands of things share. */
function keysOfNames(): typeof filterKey {
  const keys = new Map<string, string>();
  return (name) => {
    if (!keys.has(name)) keys.set(name, filterKey(name));
    return keys.get(name) as string;
  };
}

function groupsOf(thing: Thing, keyOf: typeof filterKey): Group[] {
  const names = [...(thing.rarity ? [thing.rarity.name] : []), ...(thing.kind === 'item' ? thing.tags : [])];
  return [{ key: KIND_KEYS[thing.kind], kind: thing.kind }, ...names.map((name) => ({ key: keyOf(name), name }))];
}

export function heldThings({ catalog, holdings }: Player): Thing[] {
  return holdings.ids.map((id) => catalog.get(id)).filter((thing) => thing.kind !== 'currency');
}

/** A group's key selects that group. Any other text is looked for in names. */
export function filtered(things: readonly Thing[], key: string): readonly Thing[] {
  if (key === '') return things;
  const [keyOf, bare] = [keysOfNames(), searchForm(key)];
  const inGroup = things.filter(
    (thing) => thing.rarity?.id === key || groupsOf(thing, keyOf).some((group) => group.key === key),
  );
  return inGroup.length > 0
    ? inGroup
    : things.filter(({ id, foldedName }) => foldedName.includes(bare) || id.startsWith(key));
}
