import type { Game } from '../../engine/game/game.ts';
import type { Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { findOperation, listOperations } from '../../engine/ledger/history.ts';
import type { AccountId, Operation } from '../../engine/ledger/operation.ts';

export interface HistoryPage {
  readonly player: Player;
  /** Newest first. */
  readonly operations: readonly Operation[];
  readonly hasOlder: boolean;
}

const PAGE_SIZE = 10;

/** Pages count from 0. */
export async function historyOf(
  game: Game,
  account: AccountId,
  { kinds, page }: { kinds: readonly string[]; page: number },
): Promise<HistoryPage> {
  const player = await game.player(account);
  const found = await listOperations(game.db, account, { kinds, skip: page * PAGE_SIZE, most: PAGE_SIZE + 1 });
  return { player, operations: found.slice(0, PAGE_SIZE), hasOlder: found.length > PAGE_SIZE };
}

export async function pastOperation(
  game: Game,
  account: AccountId,
  number: number,
): Promise<{ player: Player; operation: Operation }> {
  const operation = await findOperation(game.db, account, number);
  if (!operation) throw outdated();
  return { player: await game.player(account), operation };
}
