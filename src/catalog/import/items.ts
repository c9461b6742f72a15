import { fold } from '../../kernel/names.ts';
import { add } from '../../kernel/tally.ts';
import type { CatalogDocument, ItemEntry, RarityEntry } from '../format.ts';
import { quoted } from '../problem.ts';
import type { Entry } from './entries.ts';
import { type FreeIds, identify } from './ids.ts';
import { say } from './messages.ts';
import type { Notes } from './notes.ts';
import { matchPictures, type Picture, type Subject } from './pictures.ts';
import { withRarities } from './rarities.ts';
import { tellApart } from './subtitles.ts';

export interface Incoming {
  readonly entries: readonly Entry[];
  readonly pictures: readonly Picture[];
  readonly rarityOrder: readonly string[];
}

export interface Merged {
  readonly items: ItemEntry[];
  readonly rarities: RarityEntry[];
  readonly newRarities: RarityEntry[];
}

/** The shop's items and rarities, updated and added to. Nothing is removed from either. */
export function mergeItems(
  base: CatalogDocument,
  { entries, pictures, rarityOrder }: Incoming,
  free: FreeIds,
  notes: Notes,
): Merged {
  const items = new Map((base.items ?? []).map((item) => [item.id, item]));
  const listed = identify(entries, [...items.values()], free, notes);
  const subjects = new Map<string, Subject>(items);
  for (const [{ name, subtitle, rarity, set, image, file }, id] of listed) {
    subjects.set(id, {
      id,
      name,
      subtitle,
      rarity,
      file,
      image: image ?? items.get(id)?.image,
      tags: set ? [set] : [],
    });
  }
  const { artById, entries: pictured } = matchPictures(pictures, [...subjects.values()], base.rarities, notes);
  tellApart(pictured);
  const ids = new Map([...listed, ...identify(pictured, [], free, notes)]);
  const all = [...entries, ...pictured];

  const counts = new Map<string, number>();
  for (const { rarity } of all) if (rarity) add(counts, rarity, 1);
  const rarities = withRarities(base.rarities, counts, rarityOrder, notes);
  const commonest = rarities.all[0] as RarityEntry;
  const tagOf = tagSpeller(base);
  for (const entry of all) {
    const { name, subtitle, rarity: typed = '', set, description, image, file, price, art } = entry;
    const id = ids.get(entry) as string;
    const before = items.get(id);
    const given = before && rarities.folded.has(typed) ? undefined : rarities.ids.get(typed);
    if (!given && !before && counts.size > 0) {
      notes.add(say.noRarity({ name: quoted(name), rarity: quoted(commonest.name ?? commonest.id) }));
    }
    if (file && !artById.has(id) && !before?.art) notes.add(say.missingPicture({ file: quoted(file) }));
    const tags = set ? [...new Set([...(before?.tags ?? []), tagOf(set)])] : undefined;
    const rarity = given ?? before?.rarity ?? commonest.id;
    const changes = defined({
      subtitle,
      tags,
      description,
      image,
      art,
      price: isSamePrice(price, before?.price) ? undefined : price,
    });
    items.set(id, { id, ...before, ...(name !== (before && (before.name ?? id)) && { name }), rarity, ...changes });
  }
  for (const [id, art] of artById) items.set(id, { ...(items.get(id) as ItemEntry), art });
  return { items: [...items.values()], rarities: rarities.all, newRarities: rarities.added };
}

/** A set keeps the spelling that it had first. */
function tagSpeller({ items = [] }: CatalogDocument): (set: string) => string {
  const spellings = new Map([...new Set(items.flatMap(({ tags = [] }) => tags))].map((tag) => [fold(tag), tag]));
  return (set) => {
    const tag = spellings.get(fold(set)) ?? set;
    spellings.set(fold(set), tag);
    return tag;
  };
}

/** 1.5 is 1.50, and a list's one price says nothing of an item's other ways to pay. */
function isSamePrice(listed: ItemEntry['price'], own: ItemEntry['price']): boolean {
  return Object.entries(listed ?? {}).every(([id, amount]) => Number([own].flat()[0]?.[id]) === Number(amount));
}

function defined<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}
