import { unescape as withoutEscapes } from 'node:querystring';
import { LIMITS } from '../../kernel/limits.ts';
import { fold, searchForm, setName } from '../../kernel/names.ts';
import { fileUnder } from '../compile/item-index.ts';
import type { ItemEntry, RarityEntry } from '../format.ts';
import { quoted } from '../problem.ts';
import { slugOf } from '../slug.ts';
import { PICTURE_FILE } from './columns.ts';
import { cut, type Entry, oneLine } from './entries.ts';
import { say } from './messages.ts';
import type { Notes } from './notes.ts';
import { rarityFinder } from './rarities.ts';
import { rankOf, rarityIdOf, stepOf } from './rarity-words.ts';

export interface Picture {
  /** Inside its ZIP, or just the file's name. */
  readonly path: string;
  /** The value for an item's `art`. */
  readonly art: string;
}

/** An item that a picture may be of. Its rarity is an id, or a name that the shop does not have yet. */
export type Subject = Pick<ItemEntry, 'id' | 'name' | 'subtitle' | 'tags' | 'image' | 'art'> & {
  rarity?: string;
  file?: string;
};

export interface Matched {
  readonly artById: ReadonlyMap<string, string>;
  /** The new items. */
  readonly entries: Entry[];
}

interface Placed extends Picture {
  readonly stem: string;
  /** Outermost first. */
  readonly folders: readonly string[];
}

/** Finds the items that each picture is of, and makes entries of the others. */
export function matchPictures(
  pictures: readonly Picture[],
  subjects: readonly Subject[],
  rarities: readonly RarityEntry[],
  notes: Notes,
): Matched {
  const placed = withoutWrappers(pictures, notes);
  const findRarity = rarityFinder(rarities);
  const groupOf = (name: string): number | string => stepOf(name) ?? keyOf(findRarity(name)?.id ?? rarityIdOf(name));
  const index = indexOf(placed.length > 0 ? subjects : []);
  const best = new Map<string, { picture: Placed; score: number }>();
  const matching = new Set<Placed>();
  for (const picture of placed) {
    const folders = new Set(picture.folders.map(groupOf));
    const scored = candidatesOf(picture, index).map(({ subject, sureness }) => {
      const groups = folders.size > 0 ? [subject.rarity ?? [], subject.tags ?? []].flat().map(groupOf) : [];
      const fit = groups.filter((group) => folders.has(group)).length;
      // Among equally good folders, a picture stays with the item that already has it.
      return { id: subject.id, score: fit * 100 + (subject.art === picture.art ? 10 : 0) + sureness };
    });
    const top = scored.reduce((most, { score }) => Math.max(most, score), 0);
    if (scored.length > 0) matching.add(picture);
    for (const { id, score } of scored) {
      if (score === top && score > (best.get(id)?.score ?? -1)) best.set(id, { picture, score });
    }
  }
  const used = new Set([...best.values()].map(({ picture }) => picture));
  const entries = placed.flatMap((picture): Entry | [] => {
    if (used.has(picture)) return [];
    const isSecond = matching.has(picture);
    if (picture.folders.length > 0 && !isSecond) return entryOf(picture);
    notes.add((isSecond ? say.secondPicture : say.loosePicture)({ path: quoted(picture.path) }));
    return [];
  });
  return { artById: new Map([...best].map(([id, { picture }]) => [id, picture.art])), entries };
}

/** Zipping a folder puts everything inside it. It is a rarity only if it has no folders of its own. */
function withoutWrappers(pictures: readonly Picture[], notes: Notes): Placed[] {
  const byPlace = new Map<string, Placed>();
  for (const picture of pictures.toSorted((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }))) {
    const folders = stepsOf(picture.path);
    const stem = folders.pop() ?? '';
    const place = fold([...folders, stem].join('/'));
    if (byPlace.has(place)) notes.add(say.secondPicture({ path: quoted(picture.path) }));
    else byPlace.set(place, { ...picture, stem, folders });
  }
  const placed = [...byPlace.values()];
  const first = placed[0]?.folders ?? [];
  const isWrapper = (depth: number): boolean =>
    placed.every(({ folders }) => folders[depth] === first[depth]) &&
    placed.some(({ folders }) => folders.length > depth + 1) &&
    stepOf(first[depth] ?? '') === undefined;
  let depth = 0;
  while (isWrapper(depth)) depth++;
  return placed.map((picture) => ({ ...picture, folders: picture.folders.slice(depth) }));
}

function stepsOf(path: string): string[] {
  return path
    .replace(PICTURE_FILE, '')
    .split(/[/\\]/)
    .map(oneLine)
    .filter((step) => step !== '' && step !== '.');
}

/** The same for `Mud Imp`, `mud_imp` and `MudImp`, and for `007` and `7`. */
function keyOf(text: string): string {
  return (
    slugOf(searchForm(text))
      .replace(/(?<!\d)0+(?=\d)/g, '')
      .replace(/(?<!\d)-|-(?!\d)/g, '') || fold(text)
  );
}

/** The ways in which a file's name can point to an item, the least sure first. */
const WAYS = ['like name', 'like id', 'name', 'id', 'file', 'path'] as const;
type Index = ReadonlyMap<string, readonly Subject[]>;

function indexOf(subjects: readonly Subject[]): Index {
  const index = new Map<string, Subject[]>();
  for (const subject of subjects) {
    const { id, name = id, subtitle, file, image } = subject;
    const steps = stepsOf(file ?? withoutEscapes(image?.replace(/[?#].*/, '') ?? '')).map(fold);
    const keys = [`like name ${keyOf(name)}`, `like id ${keyOf(id)}`, `name ${fold(name)}`, `id ${id}`];
    if (subtitle) keys.push(`like id ${keyOf(`${name} ${subtitle}`)}`);
    if (steps.length > 0) keys.push(`file ${steps.at(-1)}`, `path ${steps.slice(-2).join('/')}`);
    for (const key of keys) fileUnder(index, key, subject);
  }
  // Addresses such as first/1.png and second/1.png share a file's name, which then says nothing.
  for (const [key, sharing] of index) {
    if (key.startsWith('file ') && new Set(sharing.map(({ file, image }) => file ?? image)).size > 1) index.delete(key);
  }
  return index;
}

function candidatesOf({ stem, folders }: Placed, index: Index): { subject: Subject; sureness: number }[] {
  const name = nameOf(stem);
  const keys = [
    keyOf(name),
    keyOf(stem),
    fold(name),
    fold(stem),
    fold(stem),
    fold([...folders.slice(-1), stem].join('/')),
  ];
  return WAYS.flatMap((way, sureness) =>
    (index.get(`${way} ${keys[sureness]}`) ?? []).map((subject) => ({ subject, sureness })),
  );
}

/** `mud_imp` and `mud-imp` are Mud Imp. A name with capitals is left as its owner wrote it. */
function nameOf(stem: string): string {
  const spaced = oneLine(stem.replaceAll('_', ' ')) || stem || '?';
  const words = spaced.split(/[ -]/).filter(Boolean);
  return cut((spaced === spaced.toLowerCase() && words.map(setName).join(' ')) || spaced, LIMITS.nameLength);
}

/** With two levels of folders, the one that is not the rarity is the set. */
function entryOf({ stem, folders, art }: Placed): Entry {
  const [inner, outer] = folders.toReversed().map((folder) => cut(folder, LIMITS.nameLength)) as [string, string?];
  const [rarity, set] =
    outer && stepOf(outer) !== undefined && rankOf(inner) === undefined ? [outer, inner] : [inner, outer];
  return { name: nameOf(stem), rarity, set, art };
}
