import type { Game } from '../../../engine/game/game.ts';
import type { Actor, Player } from '../../../engine/game/player.ts';
import { pageOfOperations } from '../../../engine/ledger/history.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { playerFor, requirePerson, type User } from '../players.ts';
import { isUndoable, undoneAmong } from '../undo/service.ts';

export interface Inspected {
  readonly number: number;
  readonly at: Date;
  readonly summary: string;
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
  summarise: (operation: Operation, player: Player) => string,
): Promise<Inspection> {
  requirePerson(user);
  const player = await playerFor(game, admin, user.id);
  const { entries, hasOlder } = await pageOfOperations(
    game,
    player,
    { kinds, page, size: PAGE_SIZE },
    (operation): Inspected => ({
      number: operation.number,
      at: operation.at,
      summary: summarise(operation, player),
      status: isUndoable(game, operation) ? 'undoable' : 'final',
    }),
  );
  const undone = await undoneAmong(
    game.db,
    player,
    entries.map(({ number }) => number),
  );
  return {
    player,
    entries: entries.map((entry) => (undone.has(entry.number) ? { ...entry, status: 'undone' } : entry)),
    hasOlder,
  };
}
