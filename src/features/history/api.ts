import type { Catalog } from '../../catalog/catalog.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { findOperation, pageOfOperations } from '../../engine/ledger/history.ts';
import type { AccountId, Operation } from '../../engine/ledger/operation.ts';

const PAGE_SIZE = 10;

/** What `summarise` makes of each operation on a page, newest first. Pages count from 0. */
export async function historyOf<Summary>(
  game: Game,
  account: AccountId,
  { kinds, page }: { kinds: readonly string[]; page: number },
  summarise: (operation: Operation, catalog: Catalog) => Summary,
): Promise<{ entries: Summary[]; hasOlder: boolean }> {
  // The rest of the player is let go, as it may be large and the page may wait for several turns.
  const catalog = await game.player(account).then((player) => player.catalog);
  return pageOfOperations(game, account, { kinds, page, size: PAGE_SIZE }, (operation) =>
    summarise(operation, catalog),
  );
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
