import { LIMITS } from '../../kernel/limits.ts';
import { fold } from '../../kernel/names.ts';
import { fileUnder } from '../compile/item-index.ts';
import type { ItemEntry } from '../format.ts';
import { quoted } from '../problem.ts';
import { slugOf } from '../slug.ts';
import type { Entry } from './entries.ts';
import { say } from './messages.ts';
import type { Notes } from './notes.ts';
import { BETWEEN_PARTS } from './subtitles.ts';

/** The tag of imported items that are in no set, where a shop has others that their box must not drop. */
export const NO_SET = 'Collection';
/** Namesakes that are looked through for a near match. An exact one is found among any number. */
const MOST_COMPARED = 200;

/** Hands out ids that nothing else has. */
export class FreeIds {
  readonly #taken: Set<string>;
  readonly #nextCopy = new Map<string, number>();

  constructor(taken: Iterable<string>) {
    this.#taken = new Set(taken);
  }

  has(id: string): boolean {
    return !this.#taken.has(id);
  }

  take(wanted: string): string {
    let [id, copy] = [wanted, this.#nextCopy.get(wanted) ?? 2];
    while (this.#taken.has(id)) id = slugOf(`${[...wanted].slice(0, LIMITS.idLength - 7).join('')} ${copy++}`);
    if (id !== wanted) this.#nextCopy.set(wanted, copy);
    this.#taken.add(id);
    return id;
  }
}

/** The id of each entry: that of the item that it already is, or else a new one. */
export function identify(
  entries: readonly Entry[],
  items: readonly ItemEntry[],
  free: FreeIds,
  notes: Notes,
): Map<Entry, string> {
  const byId = new Map(items.map((item) => [item.id, item]));
  const [byName, bySubtitle] = [new Map<string, ItemEntry[]>(), new Map<string, ItemEntry[]>()];
  for (const item of items) {
    fileUnder(byName, nameOf(item), item);
    fileUnder(bySubtitle, fullNameOf(item), item);
  }
  const isRenumbered = hasOtherNumbering(entries, byId);
  if (isRenumbered) notes.add(say.otherNumbering());
  const ownId = ({ id, name }: Entry): string | undefined =>
    id && isRenumbered ? slugOf(`${name.slice(0, 40)} ${id}`) : id;

  const ids = new Map<Entry, string>();
  const claimed = new Set<string>();
  const match = (
    candidates: (entry: Entry) => readonly (ItemEntry | undefined)[] | undefined,
    fits: (entry: Entry, item: ItemEntry) => boolean,
  ): void => {
    for (const entry of entries) {
      const item = ids.has(entry)
        ? undefined
        : candidates(entry)?.find((each) => each && !claimed.has(each.id) && fits(entry, each));
      if (!item) continue;
      ids.set(entry, item.id);
      claimed.add(item.id);
    }
  };
  const withOwnId = (entry: Entry): (ItemEntry | undefined)[] => [byId.get(ownId(entry) ?? '')];
  // An entry whose own id is free is a new item, unless its namesake never had an id but the one that its name gives.
  const mayBe = (entry: Entry, item: ItemEntry): boolean =>
    isInSet(entry, item) &&
    (!entry.id || !free.has(ownId(entry) as string) || item.id === slugOf(entry.name) || item.id === madeId(entry));
  match(withOwnId, (entry, item) => fullNameOf(entry) === fullNameOf(item));
  match(
    (entry) => (entry.id ? bySubtitle.get(fullNameOf(entry)) : []),
    (entry, item) => mayBe(entry, item) && item.id.startsWith(`${entry.id}-`),
  );
  match(withOwnId, () => true);
  match((entry) => bySubtitle.get(fullNameOf(entry)), mayBe);
  match(
    (entry) => byName.get(nameOf(entry))?.slice(0, MOST_COMPARED),
    (entry, item) => mayBe(entry, item) && addsDetail(entry, item),
  );

  // Ids that the list gives are handed out before any is made up.
  for (const entry of entries.toSorted((a, b) => Number(!a.id) - Number(!b.id))) {
    if (ids.has(entry)) continue;
    const wanted = ownId(entry);
    if (!entry.subtitle && byName.has(nameOf(entry))) entry.subtitle = entry.set ?? entry.rarity;
    const id = free.take(wanted ?? madeId(entry));
    if (wanted && id !== wanted)
      notes.inRow(entry.row?.number ?? 0, say.idTaken({ typed: quoted(wanted), id: quoted(id) }));
    ids.set(entry, id);
  }
  return ids;
}

function madeId({ name, subtitle = '' }: Entry): string {
  return slugOf(`${name} ${subtitle}`) || 'item';
}

function nameOf(named: Entry | ItemEntry): string {
  return fold(named.name ?? named.id ?? '');
}

function fullNameOf(named: Entry | ItemEntry): string {
  return `${nameOf(named)}\n${fold(named.subtitle ?? '')}`;
}

function isInSet({ set }: Entry, { tags = [] }: ItemEntry): boolean {
  return !set || tags.every((tag) => tag === NO_SET) || tags.some((tag) => fold(tag) === fold(set));
}

/** As a list grows, it takes more to tell its namesakes apart. */
function addsDetail(entry: Entry, item: ItemEntry): boolean {
  if (!entry.subtitle || !item.subtitle) return true;
  const parts = entry.subtitle.split(BETWEEN_PARTS);
  return item.subtitle.split(BETWEEN_PARTS).every((part) => parts.includes(part));
}

/** Two lists that both count from 1 are not the same items under new names. */
function hasOtherNumbering(entries: readonly Entry[], byId: ReadonlyMap<string, ItemEntry>): boolean {
  const shared = new Map<string, boolean>();
  for (const entry of entries) {
    const item = entry.id && /^\d+$/.test(entry.id) ? byId.get(entry.id) : undefined;
    // A picture such as 12.png made an item that has its number for a name.
    if (item) shared.set(item.id, shared.get(item.id) || nameOf(item) === item.id || nameOf(item) === nameOf(entry));
  }
  const others = [...shared.values()].filter((isSame) => !isSame).length;
  return others > 1 && others > shared.size / 2;
}
