import { refOf } from '../../catalog/catalog.ts';
import type { Item, Thing } from '../../catalog/model.ts';
import type { Game } from '../../engine/game/game.ts';
import { findNamed, findThing, meaningsOf, type Pointer } from '../../engine/game/lookup.ts';
import type { Player } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { searchForm } from '../../kernel/names.ts';
import { type Page, pageOf } from '../../kernel/paging.ts';
import { albumOf, missingFrom, type Section } from './album.ts';
import { type Source, sourcesOf } from './sources.ts';

export { albumOf, inOrder, progressOf, type Section } from './album.ts';
export type { Source } from './sources.ts';

const MISSING_PER_PAGE = 8;
/** A set's page also holds its description and its reward. */
const MISSING_PER_SET_PAGE = 6;

/** `set` is the ref of a set that the catalog names. */
type SectionPointer = Pointer | { readonly set: string };

export interface CollectionQuery {
  /** Whose collection. */
  readonly userId: string;
  readonly section?: SectionPointer;
}

export interface Collection {
  readonly owner: Player;
  /** Absent when none was asked for, or the one referred to has left the catalog. */
  readonly section?: Section;
}

/** Looking at someone else's collection does not enrol them: it is `undefined` if they have never played. */
export async function collectionOf(
  game: Game,
  asker: AccountId,
  { userId, section }: CollectionQuery,
): Promise<Collection | undefined> {
  const owner = await (userId === asker.userId ? game.player(asker) : game.findPlayer({ ...asker, userId }));
  return owner && { owner, section: section && findSection(albumOf(owner.catalog).sections, section) };
}

export interface Missing {
  readonly count: number;
  readonly page: Page<Item>;
  /** For each item of the page. */
  readonly sources: ReadonlyMap<Item, readonly Source[]>;
}

/** A page of what the owner has yet to collect of a section, and where to find it. */
export async function missingOf(game: Game, owner: Player, section: Section, pageNumber: number): Promise<Missing> {
  const missing = missingFrom(section, owner);
  const page = pageOf(missing, pageNumber, section.set ? MISSING_PER_SET_PAGE : MISSING_PER_PAGE);
  return {
    count: missing.length,
    page,
    sources: await game.turns.inSlices(owner.guildId, sourcesOf(page.entries, owner)),
  };
}

export interface CardFacts {
  readonly player: Player;
  readonly thing: Thing;
  readonly sources: readonly Source[];
}

/** Any thing of the shop, held or not, and the boxes that drop it. */
export async function cardFacts(game: Game, account: AccountId, pointer: Pointer): Promise<CardFacts> {
  const player = await game.player(account);
  const thing = findThing(player.catalog, pointer, 'item');
  const sources = await game.turns.inSlices(player.guildId, sourcesOf([thing], player));
  return { player, thing, sources: sources.get(thing) ?? [] };
}

function findSection(sections: readonly Section[], pointer: SectionPointer): Section | undefined {
  if ('ref' in pointer) return sections.find(({ id }) => id === pointer.ref);
  if ('set' in pointer) return sections.find(({ set }) => set && refOf(set.id) === pointer.set);
  const tag = meaningsOf(pointer.typed, sections).length === 0 && searchForm(pointer.typed);
  return sections.find(({ set }) => set && searchForm(set.id) === tag) ?? findNamed(pointer.typed, sections, 'set');
}
