import type { Catalog } from '../../catalog/catalog.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { MANY_HOLDINGS } from '../../engine/game/snapshot.ts';
import type { WantedPage } from '../../engine/ledger/history.ts';
import { findOperation, pageOfOperations } from '../../engine/ledger/history.ts';
import type { Moved } from '../../engine/ledger/moved.ts';
import { heldAfter, movedBy, movedByRun } from '../../engine/ledger/moved.ts';
import type { AccountId, Operation } from '../../engine/ledger/operation.ts';
import type { Bundle } from '../../kernel/bundle.ts';

const PAGE_SIZE = 10;
const MOST_THINGS_LISTED = 6;

export type { Moved } from '../../engine/ledger/moved.ts';

/** What `summarise` makes of each operation on a page, newest first. Pages count from 0. */
export async function historyOf<Summary extends Pick<Operation, 'number' | 'kind'>>(
  game: Game,
  account: AccountId,
  { kinds, folded = [], page }: Omit<WantedPage, 'size'>,
  summarise: (operation: Operation, catalog: Catalog) => Summary,
): Promise<{ catalog: Catalog; entries: (Summary & { moved: Moved; count: number })[]; hasOlder: boolean }> {
  // The rest of the player is let go, as it may be large and the page may wait for several turns.
  const { catalog, holdsMany } = await game
    .player(account)
    .then((player) => ({ catalog: player.catalog, holdsMany: player.everHeld.size >= MANY_HOLDINGS }));
  const listed = await pageOfOperations(game, account, { kinds, folded, page, size: PAGE_SIZE }, (operation) =>
    summarise(operation, catalog),
  );
  const wanted = { currencies: catalog.every('currency').map(({ id }) => id), mostThings: MOST_THINGS_LISTED };
  const entries: (Summary & { moved: Moved; count: number })[] = [];
  for (const entry of listed.entries) {
    if (folded.includes(entry.kind)) {
      entries.push({
        ...entry,
        ...(await game.turns.take(account.guildId, () => movedByRun(game.db, account, entry.number, entry.kind))),
      });
      continue;
    }
    const read = (): Promise<Moved> => movedBy(game.db, account, entry.number, wanted);
    // Without fresh statistics, the database may sort all of a large operation's entries to find the first few.
    entries.push({ ...entry, count: 1, moved: await (holdsMany ? game.turns.take(account.guildId, read) : read()) });
  }
  return { catalog, entries, hasOlder: listed.hasOlder };
}

export async function pastOperation(
  game: Game,
  account: AccountId,
  number: number,
): Promise<{ player: Player; operation: Operation; moneyThen: Bundle }> {
  const operation = await findOperation(game.db, account, number);
  if (!operation) throw outdated();
  const player = await game.player(account);
  const currencies = player.catalog.every('currency').flatMap(({ id }) => (player.everHeld.has(id) ? id : []));
  return { player, operation, moneyThen: await heldAfter(game, account, number, currencies) };
}
