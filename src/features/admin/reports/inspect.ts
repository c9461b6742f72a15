import type { Game } from '../../../engine/game/game.ts';
import type { Actor, Player } from '../../../engine/game/player.ts';
import { listOperations } from '../../../engine/ledger/history.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { playerFor, requirePerson, type User } from '../players.ts';
import { isUndoable, undoneAmong } from '../undo/service.ts';

export interface Inspected {
  readonly operation: Operation;
  readonly status: 'undoable' | 'undone' | 'final';
}

export interface Inspection {
  readonly player: Player;
  /** Newest first. */
  readonly entries: readonly Inspected[];
  readonly hasOlder: boolean;
}

const PAGE_SIZE = 8;

/** A player with one page of their operations of these kinds. Pages count from 0. */
export async function inspect(
  game: Game,
  admin: Actor,
  { user, kinds, page }: { user: User; kinds: readonly string[]; page: number },
): Promise<Inspection> {
  requirePerson(user);
  const player = await playerFor(game, admin, user.id);
  const found = await listOperations(game.db, player, { kinds, skip: page * PAGE_SIZE, most: PAGE_SIZE + 1 });
  const undone = await undoneAmong(
    game.db,
    player,
    found.map(({ number }) => number),
  );
  const entries = found.slice(0, PAGE_SIZE).map((operation): Inspected => {
    if (undone.has(operation.number)) return { operation, status: 'undone' };
    return { operation, status: isUndoable(game, operation) ? 'undoable' : 'final' };
  });
  return { player, entries, hasOlder: found.length > PAGE_SIZE };
}
