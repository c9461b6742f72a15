import type { Game } from '../../engine/game/game.ts';
import { findNamed, type Pointer } from '../../engine/game/lookup.ts';
import type { Player } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { albumOf, type Section } from './album.ts';

export { albumOf, missingFrom, progressOf, type Section } from './album.ts';
export { sourcesOf } from './sources.ts';

export interface CollectionQuery {
  /** Whose collection. */
  readonly userId: string;
  readonly section?: Pointer;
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

function findSection(sections: readonly Section[], pointer: Pointer): Section | undefined {
  return 'ref' in pointer ? sections.find(({ id }) => id === pointer.ref) : findNamed(pointer.typed, sections, 'set');
}
