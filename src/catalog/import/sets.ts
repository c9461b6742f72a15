import { LIMITS } from '../../kernel/limits.ts';
import { setName } from '../../kernel/names.ts';
import type { CatalogDocument, ItemEntry } from '../format.ts';

/** Makes a set of each tag that an import brings, while there is room, so that its owner has only to add a reward. */
export function setsFor(base: CatalogDocument, items: readonly ItemEntry[]): Pick<CatalogDocument, 'sets'> {
  const known = new Set(base.items?.flatMap(({ tags = [] }) => tags));
  const added = [...new Set(items.flatMap(({ tags = [] }) => tags))].filter((tag) => !known.has(tag));
  if (added.length === 0) return {};
  return { sets: [...(base.sets ?? []), ...added.map((id) => ({ id, name: setName(id) }))].slice(0, LIMITS.sets) };
}
