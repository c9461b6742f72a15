import { cachedFor } from '../kernel/lazy.ts';
import { setName } from '../kernel/names.ts';
import type { Catalog } from './catalog.ts';
import type { ItemSet } from './model.ts';

const setsById = cachedFor(({ current }: Catalog) => new Map(current.sets.map((set) => [set.id, set])));

export function setTagged(catalog: Catalog, tag: string): ItemSet | undefined {
  return setsById(catalog).get(tag);
}

/** The name of its set, or else the tag itself. */
export function tagName(catalog: Catalog, tag: string): string {
  return setTagged(catalog, tag)?.name ?? setName(tag);
}
